import './rivals.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { goalOf, hasReachedGoal, linesDone, sprintMs } from '../../../shared/games/tetris/board.ts';
import { linesIn } from '../../../shared/games/tetris/garbage.ts';
import { RULESETS } from '../../../shared/games/tetris/rulesets.ts';
import { HEIGHT, heightOf, WIDTH } from '../../../shared/games/tetris/stack.ts';
import { targetOf, type Versus } from '../../../shared/games/tetris/versus.ts';
import type { TetrisView } from '../../../shared/games/tetris/view.ts';
import { range } from '../../../shared/range.ts';
import type { Surface } from '../../board/board-canvas.ts';
import { liveStandings } from '../../board/live-standings.ts';
import type { PlayContext } from '../../board/play-context.ts';
import { formatNumber, formatPlace, formatTime } from '../../locales/format.ts';
import { avatar } from '../../ui/avatar.ts';
import { badgesIn } from '../../ui/badges.ts';
import { hasResigned, placesIn } from './ending.ts';
import { paintRival } from './paint.ts';

/** The stack and its incoming garbage together, in rows. */
const DANGER_HEIGHT = 16;
/** With more rivals than this, two are drawn large and the others small. */
const MAX_LARGE_RIVALS = 7;
/** Small boards take turns to be drawn, so that no one frame has to draw them all. */
const SMALL_REFRESH_MS = 200;
/** On a big screen, beyond this many boards only the first few are large. */
const BIG = { all: 8, leaders: 5 };

export function winPips({ fighters, roundsToWin }: Versus, seat: number): TemplateResult {
  const { wins } = fighters[seat];
  return html`<span class="pips" role="img" aria-label=${msg(str`Rounds won: ${wins}`)}>
    ${range(roundsToWin).map((round) => html`<i class=${round < wins ? 'won' : ''}></i>`)}
  </span>`;
}

/** How a rival is doing, as a class and in words. */
function standingOf(
  view: TetrisView,
  seat: number,
  viewer: number | null,
): [look: string, text: string] {
  const { boards, versus } = view;
  const [rules, board] = [RULESETS[view.ruleset], boards[seat]];
  // The points of a board that has topped out still count, and may yet win.
  const keepsPoints = rules.limitTicks !== undefined && !hasResigned(view, seat);
  if (!board.alive) return ['out', keepsPoints ? formatNumber(board.score) : msg('Out')];
  if (hasReachedGoal(rules, board))
    return ['finished', formatTime(sprintMs(board, view.changedTick), 2)];
  const goal = goalOf(rules, board);
  if (goal) return ['', msg(str`${goal - linesDone(rules, board)} left`)];
  if (!versus) return ['', formatNumber(board.score)];
  if (viewer !== null) {
    const { picked, attacker } = versus.fighters[viewer];
    if (targetOf(versus, boards, viewer) === seat)
      return ['target', picked === seat ? msg('Picked') : msg('Target')];
    if (attacker === seat) return ['attacker', msg('Attacker')];
  }
  if (heightOf(board.stack) + linesIn(board.incoming) >= DANGER_HEIGHT)
    return ['danger', msg('In danger')];
  return ['', msg(str`${versus.fighters[seat].sent} sent`)];
}

type Choose = (seat: number) => void;

/** Draws one seat's board as `viewer` sees it. With `choose`, it is a button. */
function boardDrawer(
  { source }: PlayContext,
  view: TetrisView,
  viewer: number | null,
  choose?: Choose,
): (seat: number) => unknown {
  const [players, badges] = [source.match?.players ?? [], badgesIn(source)];
  const draw = (seat: number, look: string, text: string): TemplateResult => {
    const [board, { name, bot, strength, ghost }] = [view.boards[seat], players[seat]];
    const tag = ghost ? msg('Ghost', { id: 'ghost-run' }) : (bot ?? strength) && msg('Bot');
    return html`<button
      class="rival ${look} ${ghost ? 'ghost' : ''}"
      title=${name}
      ?disabled=${!choose}
      @click=${() => choose?.(seat)}
    >
      <span class="row"
        >${avatar(badges[seat])}
        <bdi class="name">${name}</bdi>
        ${tag ? html`<span class="tag">${tag}</span>` : nothing}</span
      >
      <gh-board-canvas
        .columns=${WIDTH}
        .rows=${HEIGHT}
        .label=${msg(str`The field of ${name}`)}
        .paint=${(surface: Surface) => paintRival(surface, board)}
      ></gh-board-canvas>
      <span class="row standing">
        <b class="push">${text}</b> ${view.versus ? winPips(view.versus, seat) : nothing}
      </span>
    </button>`;
  };
  return (seat) => {
    const [{ stack, piece, alive }, [look, text]] = [
      view.boards[seat],
      standingOf(view, seat, viewer),
    ];
    const wins = view.versus?.fighters[seat].wins;
    const shown = [
      seat,
      stack,
      piece,
      alive,
      look,
      text,
      wins,
      players[seat],
      badges[seat].colour,
      !choose,
    ];
    return guard(shown, () => draw(seat, look, text));
  };
}

function bestFirst(context: PlayContext, view: TetrisView): number[] {
  const places = placesIn(context, view);
  const isOut = (seat: number): number => Number(view.versus !== null && !view.boards[seat].alive);
  return [...places.keys()].sort((a, b) => isOut(a) - isOut(b) || places[a] - places[b]);
}

/** Every board but that of `viewer`. In a crowd, their target and attacker are large, or else the leaders. */
export function rivals(
  context: PlayContext,
  view: TetrisView,
  viewer: number,
  choose?: Choose,
): TemplateResult {
  const { boards, versus } = view;
  const seats = range(boards.length).filter((seat) => seat !== viewer);
  const draw = boardDrawer(context, view, viewer, choose);
  const group = (shown: number[]): TemplateResult =>
    html`<div class="rivals" data-count=${shown.length}>
      <div role="group" aria-label=${msg('Rivals')}>${shown.map(draw)}</div>
    </div>`;
  if (seats.length <= MAX_LARGE_RIVALS) return group(seats);

  const foes = versus ? [targetOf(versus, boards, viewer), versus.fighters[viewer].attacker] : [];
  const wanted = new Set([...foes, ...bestFirst(context, view)]);
  const large = [...wanted].flatMap((seat) => (seat === null || seat === viewer ? [] : seat));
  const living = boards.filter(({ alive }) => alive).length;
  return html`<div class="rival-crowd">
    <p>
      <b
        >${versus ? msg(str`${living} of ${boards.length} left`) : msg(str`${formatPlace(placesIn(context, view)[viewer])} of ${boards.length}`)}</b
      >
    </p>
    ${group(large.slice(0, 2))} ${smallBoards(context, seats, draw, 2.5)}
  </div>`;
}

/** `spread` is about how many times more boards there are across than down. */
function smallBoards(
  { live }: PlayContext,
  seats: number[],
  draw: (seat: number) => unknown,
  spread: number,
): TemplateResult {
  const across = Math.ceil(Math.sqrt(spread * seats.length));
  const isMoving = live?.connection.status?.stop === null;
  const turnOf = (seat: number): number =>
    Math.floor(performance.now() / SMALL_REFRESH_MS + seat / seats.length);
  const drawInTurn = (seat: number): unknown =>
    guard([seat, isMoving ? turnOf(seat) : {}], () => draw(seat));
  return html`<div
    class="rivals small"
    .style=${`--across: ${across}; --down: ${Math.ceil(seats.length / across)}`}
  >
    <div role="group" aria-label=${msg('All rivals')}>${seats.map(drawInTurn)}</div>
  </div>`;
}

/** For a big screen. */
export function everyBoard(context: PlayContext, view: TetrisView): TemplateResult {
  const draw = boardDrawer(context, view, null);
  const seats = range(view.boards.length);
  const isCrowd = seats.length > BIG.all;
  const large = isCrowd ? bestFirst(context, view).slice(0, BIG.leaders) : seats;
  const down = large.length > BIG.leaders ? 2 : 1;
  return html`<div class="every-board">
    <div class="rivals" .style=${`--across: ${Math.ceil(large.length / down)}; --down: ${down}`}>
      <div>${large.map(draw)}</div>
    </div>
    ${isCrowd ? smallBoards(context, seats, draw, 5) : nothing}
  </div>`;
}

export function tetrisStandings(context: PlayContext, view: TetrisView): TemplateResult {
  const positions = placesIn(context, view).map((place, seat) => ({
    place,
    figure: standingOf(view, seat, null)[1],
    share: null,
  }));
  return liveStandings(context, positions, '');
}
