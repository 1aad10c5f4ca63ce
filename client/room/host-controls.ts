import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { confirmed } from '../ui/dialogs.ts';
import { icon } from '../ui/icons.ts';
import { withRatingRisk } from './match/give-up.ts';
import type { RoomContext } from './room-context.ts';

/** A lone player's match is saved instead, and a challenge given up. */
export function mayEndMatch({ room }: RoomContext): boolean {
  return (
    room.can.includes('end') &&
    !room.challenge &&
    (!room.can.includes('pause') || room.cup !== null)
  );
}

/** The room's name, as a button that opens what the host can do. */
export function hostMenuButton({ room, connection, showHostMenu }: RoomContext): TemplateResult {
  const open = (): void => {
    connection.pause();
    showHostMenu(true);
  };
  return html`<button class="button quiet host-menu" aria-haspopup="dialog" @click=${open}>
    ${icon(room.locked ? 'locked' : 'unlocked')} <span>${msg(str`Room ${room.code}`)}</span>
  </button>`;
}

export function endButton(context: RoomContext, look = ''): TemplateResult {
  const end = async (): Promise<void> => {
    const text = withRatingRisk(context, msg('It ends for everyone, with the standings so far.'));
    if (await confirmed(msg('End the match?'), text, msg('End match')))
      context.connection.send({ type: 'end' });
  };
  return html`<button class="button ${look}" @click=${end}>${msg('End match')}</button>`;
}
