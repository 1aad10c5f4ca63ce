import type { MatchOptions } from '../../shared/match/options.ts';
import { Random } from '../../shared/match/random.ts';
import type { DealRequest } from '../rooms/services.ts';
import { dealMaze } from './maze/deal.ts';
import { dealSudoku } from './sudoku/deal.ts';

interface Dealer {
  deal(options: MatchOptions, random: Random): unknown;
}

/** The games that are played on a generated puzzle. */
const DEALERS: Partial<Record<string, Dealer>> = {
  maze: { deal: dealMaze },
  sudoku: { deal: dealSudoku },
};

export function needsDealing(game: string): boolean {
  return game in DEALERS;
}

export function deal({ game, options, seed }: DealRequest): unknown {
  return DEALERS[game]?.deal(options, new Random(seed, 'puzzle')) ?? null;
}
