import type { MatchOptions } from '../../shared/match/options.ts';
import type { Random } from '../../shared/match/random.ts';
import type { Drills } from '../../shared/protocol/api/library.ts';
import type { Bot } from './bot.ts';
import { mazeBot } from './maze/bot.ts';
import { dealMaze } from './maze/deal.ts';
import { snakeBot } from './snake/bot.ts';
import { adviseSudoku } from './sudoku/advise.ts';
import { dealSudoku } from './sudoku/deal.ts';
import { drillSudoku } from './sudoku/drills/deal.ts';
import { inspectSudoku } from './sudoku/inspect.ts';
import { tetrisBot } from './tetris/bot.ts';

/** What the server does for a game beyond running its rules. All of it runs in a worker. */
interface ServerParts {
  /** For a game that is played on a generated puzzle. */
  deal?(options: MatchOptions, random: Random, mode: string): unknown;
  /** The option that holds a puzzle of a player's own, which `deal` may refuse. */
  ownPuzzleOption?: string;
  /** What an editor is told of such a puzzle, as plain data. */
  inspect?(options: MatchOptions): unknown;
  /** For a game with techniques to practise. */
  drill?(topic: string | undefined, random: Random): Drills;
  /** For the modes that say `takesBots`. */
  bot?: Bot;
  /** For the modes that have `questions`. */
  answer?(question: object): unknown;
}

const PARTS: Partial<Record<string, ServerParts>> = {
  snake: { bot: snakeBot },
  tetris: { bot: tetrisBot },
  maze: { deal: dealMaze, bot: mazeBot },
  sudoku: {
    deal: dealSudoku,
    ownPuzzleOption: 'puzzle',
    inspect: inspectSudoku,
    answer: adviseSudoku,
    drill: drillSudoku,
  },
};

export function partsOf(game: string): ServerParts {
  return PARTS[game] ?? {};
}
