import type { MatchOptions } from '../../shared/match/options.ts';
import { Random } from '../../shared/match/random.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Consultation, ThinkRequest, Thought } from '../rooms/services.ts';
import type { Bot } from './bot.ts';
import { mazeBot } from './maze/bot.ts';
import { dealMaze } from './maze/deal.ts';
import { snakeBot } from './snake/bot.ts';
import { adviseSudoku } from './sudoku/advise.ts';
import { dealSudoku } from './sudoku/deal.ts';
import { inspectSudoku } from './sudoku/inspect.ts';
import { tetrisBot } from './tetris/bot.ts';

interface Dealer {
  deal(options: MatchOptions, random: Random): unknown;
  /** The option that holds a puzzle of a player's own, which `deal` may refuse. */
  ownPuzzleOption?: string;
  /** What an editor is told of such a puzzle, as plain data. */
  inspect?(options: MatchOptions): unknown;
}

interface Adviser {
  answer(question: object): unknown;
}

export interface DealRequest {
  game: string;
  options: MatchOptions;
  seed: string;
}

export type InspectRequest = Omit<DealRequest, 'seed'>;

/** A refusal is a value here, because an error's class does not survive the crossing between threads. */
export type DealReply = { puzzle: unknown } | { refusal: string };

/** The games that are played on a generated puzzle. */
const DEALERS: Partial<Record<string, Dealer>> = {
  maze: { deal: dealMaze },
  sudoku: { deal: dealSudoku, ownPuzzleOption: 'puzzle', inspect: inspectSudoku },
};

/** The games whose modes can say `takesBots`. */
const BOTS: Record<string, Bot> = {
  snake: snakeBot,
  tetris: tetrisBot,
  maze: mazeBot,
};

/** The games whose rules or pages have questions for the server. */
const ADVISERS: Record<string, Adviser> = {
  sudoku: { answer: adviseSudoku },
};

export function needsDealing(game: string): boolean {
  return game in DEALERS;
}

export function needsVetting(game: string, options: MatchOptions): boolean {
  const option = DEALERS[game]?.ownPuzzleOption;
  return option !== undefined && option in options;
}

export function deal({ game, options, seed }: DealRequest): DealReply {
  try {
    return { puzzle: DEALERS[game]?.deal(options, new Random(seed, 'puzzle')) ?? null };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

export function inspect({ game, options }: InspectRequest): unknown {
  return DEALERS[game]?.inspect?.(options) ?? null;
}

export function consult({ game, question }: Consultation): unknown {
  return ADVISERS[game].answer(question);
}

export function think(requests: ThinkRequest[]): Thought[] {
  return requests.map((request) =>
    BOTS[request.game].think({ ...request, random: new Random(request.seed, 'bot') }),
  );
}
