import type { MatchOptions } from '../../shared/match/options.ts';
import { Random } from '../../shared/match/random.ts';
import type { DealRequest, ThinkRequest, Thought } from '../rooms/services.ts';
import type { Bot } from './bot.ts';
import { mazeBot } from './maze/bot.ts';
import { dealMaze } from './maze/deal.ts';
import { snakeBot } from './snake/bot.ts';
import { dealSudoku } from './sudoku/deal.ts';

interface Dealer {
  deal(options: MatchOptions, random: Random): unknown;
}

/** The games that are played on a generated puzzle. */
const DEALERS: Partial<Record<string, Dealer>> = {
  maze: { deal: dealMaze },
  sudoku: { deal: dealSudoku },
};

/** The games whose modes can say `takesBots`. */
const BOTS: Record<string, Bot> = {
  snake: snakeBot,
  maze: mazeBot,
};

export function needsDealing(game: string): boolean {
  return game in DEALERS;
}

export function deal({ game, options, seed }: DealRequest): unknown {
  return DEALERS[game]?.deal(options, new Random(seed, 'puzzle')) ?? null;
}

export function think(requests: ThinkRequest[]): Thought[] {
  return requests.map((request) =>
    BOTS[request.game].think({ ...request, random: new Random(request.seed, 'bot') }),
  );
}
