import { msg, str } from '@lit/localize';
import { goalOf, hasReachedGoal, type TetrisBoard } from '../../../shared/games/tetris/board.ts';
import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import type { TetrisView } from '../../../shared/games/tetris/view.ts';
import { placesOf } from '../../../shared/match/standings.ts';
import type { Done, PlayContext } from '../../board/play-context.ts';

type Terms = Pick<PlayContext, 'rules' | 'live'>;

export function hasResigned({ boards, versus }: TetrisView, seat: number): boolean {
  return (versus?.fighters[seat] ?? boards[seat]).hasResigned;
}

/** By seat. Tetris works out its outcomes from the view alone, so a page can ask the rules for them. */
export function placesIn({ rules, live }: Terms, view: TetrisView): number[] {
  const runs = view.boards.map((_, seat) => {
    const { tiebreaks, ...outcome } = rules.outcome(view, seat);
    return { ...outcome, resigned: hasResigned(view, seat), ...(live?.room.cup && { tiebreaks }) };
  });
  return placesOf(rules, runs);
}

export function doneOf(terms: Terms, view: TetrisView, seat: number): Done | undefined {
  if (!terms.rules.outcome(view, seat).done) return undefined;
  return { hasResigned: hasResigned(view, seat), place: placesIn(terms, view)[seat] };
}

export function headlineOf(rules: Ruleset, board: TetrisBoard): string | undefined {
  if (hasReachedGoal(rules, board)) return msg(str`You cleared all ${goalOf(rules, board)} lines`);
  return board.alive && board.endTick !== null ? msg('Time is up') : undefined;
}
