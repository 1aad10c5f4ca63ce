import * as z from 'zod/mini';
import { range } from '../../grid.ts';
import { diffValues, patchValue, type ValueDelta } from '../../match/delta.ts';
import type { Game } from '../../match/game.ts';
import { seedOption } from '../../match/options.ts';
import type { Random } from '../../match/random.ts';
import { msToTicks } from '../../match/time.ts';
import { act, ACTIONS, fall, fallDueTick, newBoard, topOut, type TetrisBoard } from './board.ts';
import { CLASSIC, type TetrisRules } from './modes.ts';
import { cellsOf, KINDS, type Kind } from './piece.ts';
import { visibleRows } from './stack.ts';

/** The pieces beyond the previews that a client holds, because it plays ahead of the server. */
const RESERVE = 10;

const optionsSchema = z.strictObject(seedOption);
type TetrisOptions = z.infer<typeof optionsSchema>;

const inputSchema = z.strictObject({ action: z.enum(ACTIONS) });
export type TetrisInput = z.infer<typeof inputSchema>;

export interface TetrisView {
  previews: number;
  boards: TetrisBoard[];
}

interface TetrisState {
  boards: TetrisBoard[];
  /** One for each seat, all alike, so that everyone gets the same pieces in the same order. */
  pieces: Random[];
}

type TetrisGame = Game<TetrisOptions, null, TetrisState, TetrisInput, TetrisView, ValueDelta>;

function draw(pieces: Random, count: number): Kind[] {
  return range(count).map(() => pieces.pick(KINDS));
}

function boardToJson(board: TetrisBoard, previews: number): object {
  const { stack, piece, queue, placed, score, lines, level, alive } = board;
  return {
    rows: visibleRows(stack),
    piece: piece && { kind: piece.kind, cells: cellsOf(piece) },
    next: queue.slice(0, previews),
    hold: null,
    placed,
    score,
    lines,
    level,
    alive,
  };
}

function tetrisGame(mode: string, rules: TetrisRules): TetrisGame {
  const { previews } = rules;
  const queueLength = previews + RESERVE;
  const viewOf = (boards: TetrisBoard[]): TetrisView => ({
    previews,
    boards: boards.map((board) => ({ ...board })),
  });
  const refill = (state: TetrisState, seat: number): void => {
    const board = state.boards[seat];
    const missing = queueLength - board.queue.length;
    if (missing > 0) board.queue = [...board.queue, ...draw(state.pieces[seat], missing)];
  };

  return {
    id: 'tetris',
    mode,
    rulesVersion: 1,
    seats: { min: 1, max: 1 },
    scoring: 'points',
    boards: [{ id: `tetris-${mode}`, options: {} }],
    pace: {
      realTime: true,
      extraLeadMs: 400,
      maxAheadTicks: msToTicks(1100),
      reportEveryTicks: msToTicks(100),
    },

    optionsSchema,
    puzzleSchema: z.null(),
    inputSchema,
    inputs: ACTIONS.map((action) => ({ action })),

    start(setup) {
      const pieces = range(setup.seats).map(() => setup.random('pieces'));
      const boards = pieces.map((random) => newBoard(rules, draw(random, 1 + queueLength)));
      return { boards, pieces };
    },
    apply(state, seat, input, tick) {
      act(rules, state.boards[seat], input.action, tick);
      refill(state, seat);
    },
    resign(state, seat) {
      topOut(state.boards[seat]);
    },
    advance(state, tick) {
      state.boards.forEach((board, seat) => {
        fall(rules, board, tick);
        refill(state, seat);
      });
    },
    nextDueTick: (state) => Math.min(...state.boards.map(fallDueTick)),
    outcome: ({ boards }, seat) => ({ done: !boards[seat].alive, merit: boards[seat].score }),

    sharesView: () => true,
    view: (state) => viewOf(state.boards),
    toJson: (view) => ({ boards: view.boards.map((board) => boardToJson(board, previews)) }),
    diff: diffValues,
    patch: patchValue,
    forecast(confirmed, seat) {
      const view = viewOf(confirmed.boards);
      const board = view.boards[seat];
      return {
        view,
        apply: (input, tick) => {
          act(rules, board, input.action, tick);
        },
        advance: (tick) => {
          fall(rules, board, tick);
        },
        nextDueTick: () => fallDueTick(board),
      };
    },
  };
}

export const tetrisClassic = tetrisGame('classic', CLASSIC);
