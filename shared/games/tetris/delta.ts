import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import { MAX_SEATS, RULESETS } from './rulesets.ts';
import { act, ACTIONS, advance, dueTick, type Action } from './play.ts';
import { viewOf, type TetrisView } from './view.ts';

// One hard drop changes a dozen fields of a board, and a clear moves every row. So a delta names
// the actions instead, a byte each, and both ends run them through the rules to guess the next
// view, refilling the queues from the letters that were dealt. The delta then lists wherever that
// guess is wrong: an attack, or a new round. The result is exact whatever the
// guess was.

export type TetrisDelta = [
  ticksPassed: number,
  /** A negative number stands for that many ticks going by. */
  moves: readonly number[],
  dealt?: string,
  correction?: ValueDelta,
];

const MOVES_PER_TICK = MAX_SEATS * ACTIONS.length;
/** Twice the time between two reports, for one that is late. */
const KEPT_TICKS = 12;

export function packMove(tick: number, seat: number, action: Action): number {
  return tick * MOVES_PER_TICK + seat * ACTIONS.length + ACTIONS.indexOf(action);
}

const tickOf = (move: number): number => Math.floor(move / MOVES_PER_TICK);

export function withMove(moves: readonly number[], move: number): number[] {
  const oldest = (tickOf(move) - KEPT_TICKS + 1) * MOVES_PER_TICK;
  let from = 0;
  while (from < moves.length && moves[from] < oldest) from++;
  const kept = moves.slice(from);
  kept.push(move);
  return kept;
}

function movesBetween(before: TetrisView, after: TetrisView): number[] {
  const moves: number[] = [];
  let tick = before.changedTick;
  for (const move of after.moves) {
    if (tickOf(move) <= before.changedTick) continue;
    if (tickOf(move) > tick) moves.push(tick - tickOf(move));
    tick = tickOf(move);
    moves.push(move % MOVES_PER_TICK);
  }
  return moves;
}

export function diffViews(before: TetrisView, after: TetrisView): TetrisDelta | undefined {
  const [ticksPassed, moves] = [
    after.changedTick - before.changedTick,
    movesBetween(before, after),
  ];
  const guessed = guess(before, ticksPassed, moves);
  let dealt = '';
  refill(guessed, before, (seat, count) => {
    const letters = after.boards[seat].queue.slice(-count);
    dealt += letters;
    return letters;
  });
  const correction = diffValues(guessed, after);
  if (correction !== undefined) return [ticksPassed, moves, dealt, correction];
  if (dealt) return [ticksPassed, moves, dealt];
  return ticksPassed === 0 ? undefined : [ticksPassed, moves];
}

export function patchView(
  view: TetrisView,
  [ticksPassed, moves, dealt = '', correction]: TetrisDelta,
): TetrisView {
  const guessed = guess(view, ticksPassed, moves);
  let taken = 0;
  refill(guessed, view, (_, count) => dealt.slice(taken, (taken += count)));
  return correction === undefined ? guessed : patchValue(guessed, correction);
}

/** Brings each queue back to the length that it had. */
function refill(
  guessed: TetrisView,
  before: TetrisView,
  deal: (seat: number, count: number) => string,
): void {
  guessed.boards.forEach((board, seat) => {
    const count = before.boards[seat].queue.length - board.queue.length;
    if (count > 0) board.queue += deal(seat, count);
  });
}

function guess(before: TetrisView, ticksPassed: number, moves: readonly number[]): TetrisView {
  if (ticksPassed === 0) return before;
  const [view, rules] = [viewOf(before), RULESETS[before.ruleset]];
  // By seat, the last tick that has run in full.
  const reached = view.boards.map(() => before.changedTick);
  const runTo = (seat: number, tick: number): void => {
    const board = view.boards[seat];
    while (reached[seat] < tick) {
      reached[seat] = Math.min(tick, Math.max(reached[seat] + 1, dueTick(rules, board)));
      advance(rules, board, reached[seat]);
    }
  };
  let tick = before.changedTick;
  for (const move of moves) {
    if (move < 0) {
      tick -= move;
      continue;
    }
    const [seat, action] = [Math.floor(move / ACTIONS.length), ACTIONS[move % ACTIONS.length]];
    runTo(seat, tick - 1);
    act(rules, view.boards[seat], action, tick);
    view.moves = withMove(view.moves, packMove(tick, seat, action));
  }
  view.changedTick += ticksPassed;
  for (const seat of view.boards.keys()) runTo(seat, view.changedTick);
  return view;
}
