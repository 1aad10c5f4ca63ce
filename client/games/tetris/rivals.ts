import './rivals.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { hasReachedGoal, sprintMs } from '../../../shared/games/tetris/board.ts';
import { linesIn } from '../../../shared/games/tetris/garbage.ts';
import { RULESETS } from '../../../shared/games/tetris/modes.ts';
import { HEIGHT, heightOf, WIDTH } from '../../../shared/games/tetris/stack.ts';
import { targetOf, type Versus } from '../../../shared/games/tetris/versus.ts';
import type { TetrisView } from '../../../shared/games/tetris/view.ts';
import type { Player } from '../../../shared/match/log.ts';
import { range } from '../../../shared/range.ts';
import type { Surface } from '../../board/board-canvas.ts';
import { formatNumber, formatTime } from '../../locales/format.ts';
import { avatar } from '../../ui/avatar.ts';
import { seatBadge } from '../../ui/badges.ts';
import { hasResigned } from './ending.ts';
import { paintRival } from './paint.ts';

/** The stack and its incoming garbage together, in rows. */
const DANGER_HEIGHT = 16;

export function winPips({ fighters, roundsToWin }: Versus, seat: number): TemplateResult {
  const { wins } = fighters[seat];
  return html`<span class="pips" role="img" aria-label=${msg(str`Rounds won: ${wins}`)}>
    ${range(roundsToWin).map((round) => html`<i class=${round < wins ? 'won' : ''}></i>`)}
  </span>`;
}

/** How a rival is doing, as a class and in words. */
function standingOf(view: TetrisView, seat: number, viewer: number): [look: string, text: string] {
  const { boards, versus } = view;
  const [rules, board] = [RULESETS[view.ruleset], boards[seat]];
  // The points of a board that has topped out still count, and may yet win.
  const keepsPoints = rules.limitTicks !== undefined && !hasResigned(view, seat);
  if (!board.alive) return ['out', keepsPoints ? formatNumber(board.score) : msg('Out')];
  if (hasReachedGoal(rules, board))
    return ['finished', formatTime(sprintMs(board, view.changedTick), 2)];
  if (rules.goalLines) return ['', msg(str`${rules.goalLines - board.lines} left`)];
  if (!versus) return ['', formatNumber(board.score)];
  if (targetOf(versus, boards, viewer) === seat) {
    return ['target', versus.fighters[viewer].picked === seat ? msg('Picked') : msg('Target')];
  }
  if (heightOf(board.stack) + linesIn(board.incoming) >= DANGER_HEIGHT)
    return ['danger', msg('In danger')];
  return ['', msg(str`${versus.fighters[seat].sent} sent`)];
}

/** Every board but that of `viewer`. With `choose`, each is a button. */
export function rivals(
  view: TetrisView,
  viewer: number,
  players: readonly Player[],
  choose?: (seat: number) => void,
): TemplateResult {
  const seats = range(view.boards.length).filter((seat) => seat !== viewer);
  const rival = (seat: number): TemplateResult => {
    const [board, { name, bot, strength, ghost }] = [view.boards[seat], players[seat]];
    const [look, text] = standingOf(view, seat, viewer);
    const tag = ghost ? msg('Ghost', { id: 'ghost-run' }) : (bot ?? strength) && msg('Bot');
    const paint = () => (surface: Surface) => paintRival(surface, board);
    return html`<button
      class="rival ${look} ${ghost ? 'ghost' : ''}"
      ?disabled=${!choose}
      @click=${() => choose?.(seat)}
    >
      <span class="row"
        >${avatar(seatBadge(seat))}
        <bdi class="name">${name}</bdi>
        ${tag ? html`<span class="tag">${tag}</span>` : nothing}</span
      >
      <gh-board-canvas
        .columns=${WIDTH}
        .rows=${HEIGHT}
        .label=${msg(str`The field of ${name}`)}
        .paint=${guard([board.stack, board.piece, board.alive], paint)}
      ></gh-board-canvas>
      <span class="row standing">
        <b class="push">${text}</b> ${view.versus ? winPips(view.versus, seat) : nothing}
      </span>
    </button>`;
  };
  return html`<div class="rivals" data-count=${seats.length}>
    <div role="group" aria-label=${msg('Rivals')}>${seats.map(rival)}</div>
  </div>`;
}
