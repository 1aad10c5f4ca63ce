import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { TetrisView } from '../../../shared/games/tetris/view.ts';
import type { Player } from '../../../shared/match/log.ts';

const BEAT_TICKS = 50;

/** What lies over a field in versus: the countdown to a round, or how the round has gone. */
export function roundPlate(
  { versus, boards }: TetrisView,
  seat: number,
  players: readonly Player[],
  tick: number,
): TemplateResult | undefined {
  if (!versus) return undefined;
  const plate = (content: unknown): TemplateResult =>
    html`<p class="plate" role="status">${content}</p>`;
  const { startTick, alive } = boards[seat];
  if (versus.verdict) {
    const { winner } = versus.verdict;
    if (winner === null) return plate(msg('Nobody takes the round'));
    return plate(msg(str`${players[winner].name} takes the round`));
  }
  if (!alive) return plate(msg('Out'));
  if (tick >= startTick) return undefined;
  const beats = Math.ceil((startTick - tick) / BEAT_TICKS);
  return plate(html`${msg(str`Round ${versus.round}`)} <b>${beats}</b>`);
}
