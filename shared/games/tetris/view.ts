import type { Forecast, Viewer } from '../../match/rules.ts';
import type { TetrisBoard } from './board.ts';
import { RULESETS, type RulesetName } from './rulesets.ts';
import { cellsOf, kindsIn } from './piece.ts';
import { act, advance, dueTick, type Action } from './play.ts';
import { visibleRows } from './stack.ts';
import { copyVersus, pickTarget, targetOf, type Versus } from './versus.ts';

export type TetrisInput = { action: Action } | { target: number | null };

export interface TetrisView {
  ruleset: RulesetName;
  boards: TetrisBoard[];
  versus: Versus | null;
  /** The last tick in which anything happened. */
  changedTick: number;
  /** The latest actions, packed, from which a delta is made. */
  moves: readonly number[];
}

/** Names each field, so that a state's secrets stay behind. */
export function viewOf({ ruleset, boards, versus, changedTick, moves }: TetrisView): TetrisView {
  return {
    ruleset,
    boards: boards.map((board) => ({ ...board })),
    versus: versus && copyVersus(versus),
    changedTick,
    moves,
  };
}

/** The pieces beyond the previews are for a seat's client to play ahead with, and for nobody else. */
export function viewFor(state: TetrisView, viewer: Viewer): TetrisView {
  const view = viewOf(state);
  if (viewer !== null) return view;
  for (const board of view.boards)
    board.queue = board.queue.slice(0, RULESETS[view.ruleset].previews);
  return view;
}

/** Carries one board forward. Who is out and where an attack lands are for the server to say. */
export function forecastOf(confirmed: TetrisView, seat: number): Forecast<TetrisInput, TetrisView> {
  const [rules, board] = [RULESETS[confirmed.ruleset], { ...confirmed.boards[seat] }];
  const view = { ...confirmed, boards: confirmed.boards.with(seat, board) };
  const { alive, outgoing } = board;
  return {
    view,
    apply(input, tick) {
      if ('action' in input) act(rules, board, input.action, tick);
      else if (view.versus) pickTarget((view.versus = copyVersus(view.versus)), seat, input.target);
      Object.assign(board, { alive, outgoing });
    },
    advance(tick) {
      advance(rules, board, tick);
      Object.assign(board, { alive, outgoing });
    },
    nextDueTick: () => dueTick(rules, board),
  };
}

export function viewToJson({ ruleset, boards, versus }: TetrisView): object {
  const boardToJson = (board: TetrisBoard, seat: number): object => {
    const { stack, piece, queue, hold, mayHold, placed, score, lines, level, alive } = board;
    return {
      rows: visibleRows(stack),
      piece: piece && { kind: piece.kind, cells: cellsOf(piece) },
      next: kindsIn(queue.slice(0, RULESETS[ruleset].previews)),
      ...{ hold, mayHold, placed, score, lines, level, alive },
      attack: board.attack,
      lastClear: board.lastClear,
      ...(board.dig && { garbageLeft: board.dig.goal - board.dig.cleared }),
      ...(versus && {
        incoming: board.incoming,
        target: targetOf(versus, boards, seat),
        attacker: versus.fighters[seat].attacker,
        sent: versus.fighters[seat].sent,
        wins: versus.fighters[seat].wins,
      }),
    };
  };
  return { boards: boards.map(boardToJson), ...(versus && { round: versus.round }) };
}
