import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import { RULESETS } from './modes.ts';
import { act, ACTIONS, advance, type Action } from './play.ts';
import { viewOf, type TetrisView } from './view.ts';

// One hard drop changes a dozen fields of a board, and a clear moves every row. So a delta names
// the actions instead, a byte each, and both ends run them through the rules to guess the next
// view. The delta then lists wherever that guess is wrong: a new piece in the queue, an attack, or
// all that a skipped tick changed. The result is exact whatever the guess was.

export type TetrisDelta = [ticksPassed: number, moves: readonly number[], correction?: ValueDelta];

export function packMove(seat: number, action: Action): number {
  return seat * ACTIONS.length + ACTIONS.indexOf(action);
}

export function diffViews(before: TetrisView, after: TetrisView): TetrisDelta | undefined {
  const ticksPassed = after.changedTick - before.changedTick;
  const correction = diffValues(guess(before, ticksPassed, after.moves), after);
  if (correction !== undefined) return [ticksPassed, after.moves, correction];
  return ticksPassed === 0 ? undefined : [ticksPassed, after.moves];
}

export function patchView(
  view: TetrisView,
  [ticksPassed, moves, correction]: TetrisDelta,
): TetrisView {
  const guessed = guess(view, ticksPassed, moves);
  return correction === undefined ? guessed : patchValue(guessed, correction);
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
