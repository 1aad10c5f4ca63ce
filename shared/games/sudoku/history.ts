import { range } from '../../range.ts';
import { makeMove, reversed, type Move } from './move.ts';
import type { Sheet } from './sheet.ts';

export const UNDO_DEPTH = 250;

/** One player's moves. They lie in a ring, so that a delta holds one move and not the whole list. */
export interface History {
  readonly moves: readonly (Move | null)[];
  /** Where the next move goes. */
  readonly at: number;
  readonly undoable: number;
  readonly redoable: number;
}

export const NO_HISTORY: History = {
  moves: range(UNDO_DEPTH).map(() => null),
  at: 0,
  undoable: 0,
  redoable: 0,
};

export function withMove({ moves, at, undoable }: History, move: Move): History {
  return {
    // Frozen, so that a replay's keyframes share it.
    moves: moves.with(at, Object.freeze(move)),
    at: (at + 1) % UNDO_DEPTH,
    undoable: Math.min(undoable + 1, UNDO_DEPTH),
    redoable: 0,
  };
}

function shifted({ moves, at, undoable, redoable }: History, by: 1 | -1): History {
  const next = (at + by + UNDO_DEPTH) % UNDO_DEPTH;
  return { moves, at: next, undoable: undoable + by, redoable: redoable - by };
}

// Both pass over the moves that a teammate has overtaken.

export function undo(sheet: Sheet, history: History): History {
  if (history.undoable === 0) return history;
  const earlier = shifted(history, -1);
  const move = history.moves[earlier.at];
  return move && makeMove(sheet, reversed(move)) ? earlier : undo(sheet, earlier);
}

export function redo(sheet: Sheet, history: History): History {
  if (history.redoable === 0) return history;
  const later = shifted(history, 1);
  const move = history.moves[history.at];
  return move && makeMove(sheet, move) ? later : redo(sheet, later);
}
