import { goalOf, type TetrisBoard } from '../../../shared/games/tetris/board.ts';
import { RULESETS, type Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import type { TetrisInput, TetrisView } from '../../../shared/games/tetris/view.ts';
import type { Random } from '../../../shared/match/random.ts';
import type { Strength } from '../../../shared/match/strength.ts';
import { msToTicks } from '../../../shared/match/time.ts';
import type { Bot } from '../bot.ts';
import { canBuild, costOf, rowsOf } from './judge.ts';
import { plainPlacements, type Placement } from './placements.ts';
import { searchAhead } from './search.ts';

type Chooser = (rules: Ruleset, board: TetrisBoard, tick: number, random: Random) => Placement;

interface Style {
  pieceTicks: number;
  /** Where only speed counts, if that differs. */
  racingPieceTicks?: number;
  /** Between two actions for one piece. */
  keyTicks: number;
  choose: Chooser;
}

interface Judgement {
  /** The most by which it misjudges the cost of a placement. */
  blur: number;
  holds: boolean;
  /** It stacks up for four-line clears, where those are worth more than speed. */
  builds: boolean;
}

/** Looks no further than this piece. */
function greedy({ blur, holds, builds }: Judgement): Chooser {
  return (rules, board, tick, random) => {
    const rows = rowsOf(board.stack);
    const isBuilding = builds && goalOf(rules, board) === undefined && canBuild(rows);
    return plainPlacements(rules, board, holds, tick)
      .map((each) => ({
        ...each,
        cost: costOf(rows, each.landed, isBuilding) + random.below(blur + 1),
      }))
      .reduce((least, other) => (other.cost < least.cost ? other : least));
  };
}

const STYLES: Record<Strength, Style> = {
  easy: { pieceTicks: 85, keyTicks: 8, choose: greedy({ blur: 25, holds: false, builds: false }) },
  medium: { pieceTicks: 45, keyTicks: 4, choose: greedy({ blur: 10, holds: true, builds: true }) },
  hard: { pieceTicks: 22, keyTicks: 2, choose: greedy({ blur: 0, holds: true, builds: true }) },
  expert: { pieceTicks: 22, racingPieceTicks: 16, keyTicks: 1, choose: searchAhead },
};

/** How often it looks at a board that has no piece. */
const IDLE_TICKS = 20;
/** However slow its style, it lets a new piece fall no further than this before it acts. */
const MAX_IDLE_ROWS = 2;

/** Plans one piece at a time. */
export const tetrisBot: Bot<TetrisView, TetrisInput> = {
  think({ view, seat, tick, strength, random }) {
    const [rules, board, style] = [RULESETS[view.ruleset], view.boards[seat], STYLES[strength]];
    if (!board.piece) return { inputs: [], nextTick: Math.max(board.startTick, tick + IDLE_TICKS) };

    const { actions } = style.choose(rules, board, tick, random);
    const isRace = goalOf(rules, board) !== undefined;
    const pieceTicks = (isRace ? style.racingPieceTicks : undefined) ?? style.pieceTicks;
    const rowTicks = msToTicks(rules.rowMs[board.level - 1]);
    const keyTicks = Math.min(style.keyTicks, rowTicks >> 1);
    const inputs = [...actions, 'hardDrop' as const].map((action, index) => ({
      tick: tick + 1 + index * keyTicks,
      input: { action },
    }));
    const dropTick = tick + 1 + actions.length * keyTicks;
    const restedTick = Math.min(tick + pieceTicks, dropTick + MAX_IDLE_ROWS * rowTicks);
    return { inputs, nextTick: Math.max(dropTick, restedTick) };
  },
};
