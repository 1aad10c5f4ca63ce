import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { confirmed } from '../../ui/dialogs.ts';
import { withRatingRisk } from '../match/give-up.ts';
import type { RoomContext } from '../room-context.ts';

/** The host's ways to cut a cup short, in a round or between two. */
export function cupHostButtons(context: RoomContext): TemplateResult | undefined {
  const { room, connection } = context;
  if (!room.cup || !room.can.includes('skip')) return undefined;
  const round = room.cup.schedule.findIndex(({ matchId }) => matchId === undefined) + 1;
  const skip = async (): Promise<void> => {
    const text = msg('Nobody gets points for it.');
    if (await confirmed(msg(str`Skip round ${round}?`), text, msg('Skip it')))
      connection.send({ type: 'skip', round });
  };
  const end = async (): Promise<void> => {
    const effect = msg('The points so far decide it. A round under way counts as it stands.');
    const text = room.can.includes('end') ? withRatingRisk(context, effect) : effect;
    if (await confirmed(msg('End the cup?'), text, msg('End the cup')))
      connection.send({ type: 'endCup' });
  };
  return html`<form method="dialog" class="row even">
    <button class="button" @click=${skip}>${msg(str`Skip round ${round}`)}</button>
    <button class="button" @click=${end}>${msg('End the cup')}</button>
  </form>`;
}
