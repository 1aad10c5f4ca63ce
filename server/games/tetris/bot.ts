import type { TetrisBoard } from '../../../shared/games/tetris/board.ts';
import { RULESETS, type Ruleset } from '../../../shared/games/tetris/modes.ts';
import { shifted, type Piece } from '../../../shared/games/tetris/piece.ts';
import { act, type Action } from '../../../shared/games/tetris/play.ts';
import { fits, slid } from '../../../shared/games/tetris/stack.ts';
import type { TetrisInput, TetrisView } from '../../../shared/games/tetris/view.ts';
import type { Strength } from '../../../shared/match/strength.ts';
import { msToTicks } from '../../../shared/match/time.ts';
import type { Bot } from '../bot.ts';
import { canBuild, costOf, rowsOf } from './judge.ts';

interface Style {
  pieceTicks: number;
  /** Between two actions for one piece. */
  keyTicks: number;
  /** The most by which it misjudges the cost of a placement. */
  blur: number;
  holds: boolean;
  /** It stacks up for four-line clears, where those are worth more than speed. */
  builds: boolean;
}

const STYLES: Record<Strength, Style> = {
  easy: { pieceTicks: 85, keyTicks: 8, blur: 25, holds: false, builds: false },
  medium: { pieceTicks: 45, keyTicks: 4, blur: 10, holds: true, builds: true },
  hard: { pieceTicks: 22, keyTicks: 2, blur: 0, holds: true, builds: true },
};

/** How often it looks at a board that has no piece. */
const IDLE_TICKS = 20;
/** However slow its style, it lets a new piece fall no further than this before it acts. */
const MAX_IDLE_ROWS = 2;

const TURNS: Action[][] = [[], ['cw'], ['ccw'], ['flip']];

interface Placement {
  actions: Action[];
  landed: Piece;
}

/** Everywhere that a piece gets by `opening`, then sideways, then straight down. */
function placements(
  rules: Ruleset,
  from: TetrisBoard,
  opening: Action[],
  tick: number,
): Placement[] {
  const board = { ...from };
  for (const action of opening) act(rules, board, action, tick);
  const { stack, piece } = board;
  if (!piece) return [];
  const found = [{ actions: opening, landed: slid(stack, piece, 0, 1) }];
  for (const [action, dx] of [
    ['left', -1],
    ['right', 1],
  ] as const) {
    let actions = opening;
    for (let at = shifted(piece, dx, 0); fits(stack, at); at = shifted(at, dx, 0)) {
      actions = [...actions, action];
      found.push({ actions, landed: slid(stack, at, 0, 1) });
    }
  }
  return found;
}

/** Plans one piece at a time. */
export const tetrisBot: Bot<TetrisView, TetrisInput> = {
  think({ view, seat, tick, strength, random }) {
    const [rules, board, style] = [RULESETS[view.ruleset], view.boards[seat], STYLES[strength]];
    if (!board.piece) return { inputs: [], nextTick: Math.max(board.startTick, tick + IDLE_TICKS) };

    const rows = rowsOf(board.stack);
    const isBuilding = style.builds && rules.goalLines === undefined && canBuild(rows);
    const withHold =
      style.holds && board.mayHold ? TURNS.map((turn): Action[] => ['hold', ...turn]) : [];
    const best = [...TURNS, ...withHold]
      .flatMap((opening) => placements(rules, board, opening, tick))
      .map(({ actions, landed }) => ({
        actions,
        cost: costOf(rows, landed, isBuilding) + random.below(style.blur + 1),
      }))
      .reduce((least, other) => (other.cost < least.cost ? other : least));

    const rowTicks = msToTicks(rules.rowMs[board.level - 1]);
    const keyTicks = Math.min(style.keyTicks, rowTicks >> 1);
    const inputs = [...best.actions, 'hardDrop' as const].map((action, index) => ({
      tick: tick + 1 + index * keyTicks,
      input: { action },
    }));
    const dropTick = tick + 1 + best.actions.length * keyTicks;
    const restedTick = Math.min(tick + style.pieceTicks, dropTick + MAX_IDLE_ROWS * rowTicks);
    return { inputs, nextTick: Math.max(dropTick, restedTick) };
  },
};
