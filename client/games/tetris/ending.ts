import { msg, str } from '@lit/localize';
import { hasReachedGoal, type TetrisBoard } from '../../../shared/games/tetris/board.ts';
import type { Ruleset } from '../../../shared/games/tetris/modes.ts';
import type { TetrisView } from '../../../shared/games/tetris/view.ts';
import type { Rules } from '../../../shared/match/rules.ts';
import { placesOf } from '../../../shared/match/standings.ts';
import type { Done } from '../../board/play-context.ts';

export function hasResigned({ boards, versus }: TetrisView, seat: number): boolean {
  return (versus?.fighters[seat] ?? boards[seat]).hasResigned;
}

/** Tetris works out its outcomes from the view alone, so a page can ask the rules for them. */
export function doneOf(rules: Rules, view: TetrisView, seat: number): Done | undefined {
  if (!rules.outcome(view, seat).done) return undefined;
  const runs = view.boards.map((_, other) => ({
    ...rules.outcome(view, other),
    resigned: hasResigned(view, other),
  }));
  return { hasResigned: runs[seat].resigned, place: placesOf(rules, runs)[seat] };
}

export function headlineOf(rules: Ruleset, board: TetrisBoard): string | undefined {
  if (hasReachedGoal(rules, board)) return msg(str`You cleared all ${rules.goalLines} lines`);
  return board.alive && board.endTick !== null ? msg('Time is up') : undefined;
}
