import type { Logger } from 'pino';
import type { Game } from '../../shared/match/game.ts';
import type { MatchOptions } from '../../shared/match/options.ts';
import type { Journal } from './journal.ts';
import type { Scheduler } from './scheduler.ts';

export interface DealRequest {
  game: string;
  options: MatchOptions;
  seed: string;
}

/** All that a room needs from outside itself. */
export interface RoomServices {
  games: Game[];
  scheduler: Scheduler;
  journal: Journal;
  /** Makes a match's puzzle, off the ticking thread. */
  deal(request: DealRequest): Promise<unknown>;
  /** The calendar's time, for dates only. No deadline depends on it. */
  date(): Date;
  log: Logger;
  chat: boolean;
}
