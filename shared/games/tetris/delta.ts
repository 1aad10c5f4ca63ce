import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import { RULESETS } from './rulesets.ts';
import { act, ACTIONS, advance, type Action } from './play.ts';
import { viewOf, type TetrisView } from './view.ts';

// One hard drop changes a dozen fields of a board, and a clear moves every row. So a delta names
// the actions instead, a byte each, and both ends run them through the rules to guess the next
// view, refilling the queues from the letters that were dealt. The delta then lists wherever that
// guess is wrong: an attack, or all that a skipped tick changed. The result is exact whatever the
// guess was.

export type TetrisDelta = [
  ticksPassed: number,
  moves: readonly number[],
  dealt?: string,
  correction?: ValueDelta,
];

export function packMove(seat: number, action: Action): number {
  return seat * ACTIONS.length + ACTIONS.indexOf(action);
}

export function diffViews(before: TetrisView, after: TetrisView): TetrisDelta | undefined {
  const ticksPassed = after.changedTick - before.changedTick;
  const guessed = guess(before, ticksPassed, after.moves);
  let dealt = '';
  refill(guessed, before, (seat, count) => {
    const letters = after.boards[seat].queue.slice(-count);
    dealt += letters;
    return letters;
  });
  const correction = diffValues(guessed, after);
  if (correction !== undefined) return [ticksPassed, after.moves, dealt, correction];
  if (dealt) return [ticksPassed, after.moves, dealt];
  return ticksPassed === 0 ? undefined : [ticksPassed, after.moves];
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
  const tick = before.changedTick + ticksPassed;
  const view = viewOf({ ...before, changedTick: tick, moves });
  const rules = RULESETS[view.ruleset];
  for (const move of moves) {
    const board = view.boards[Math.floor(move / ACTIONS.length)];
    act(rules, board, ACTIONS[move % ACTIONS.length], tick);
  }
  for (const board of view.boards) advance(rules, board, tick);
  return view;
}
