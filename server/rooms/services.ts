import type { Logger } from 'pino';
import type { Header } from '../../shared/match/log.ts';
import type { MatchOptions } from '../../shared/match/options.ts';
import type { Stamped } from '../../shared/match/predict.ts';
import type { Mode } from '../../shared/match/mode.ts';
import type { Strength } from '../../shared/match/strength.ts';
import type { Store } from '../store/store.ts';
import type { Scheduler } from '../time/scheduler.ts';
import type { Cluster } from './cluster.ts';
import type { PlayerEvent } from './player-events.ts';
import type { Journal } from './storage/journal.ts';
import type { Reruns } from './storage/reruns.ts';

/** The part of a match's header that is not known until the match is dealt. */
export type Dealt = Pick<Header, 'seed' | 'puzzle' | 'daily' | 'practice' | 'ghost'> & {
  /** Without one, the newest. */
  rulesVersion?: number;
};

/** Each throws a `Refusal` for options that no puzzle can be made from. */
export interface PuzzleSource {
  deal(mode: Mode, options: MatchOptions): Promise<Dealt>;
  vet(mode: Mode, options: MatchOptions): Promise<void>;
  /** The game's verdict on a player's own puzzle, sound or not, as plain data. */
  inspect(mode: Mode, options: MatchOptions): Promise<unknown>;
}

export interface Consultation {
  game: string;
  question: object;
}

/** One bot's look at its match. `seed` is for its own chance, and tells nothing of the match's. */
export interface ThinkRequest {
  game: string;
  mode: string;
  view: unknown;
  seat: number;
  tick: number;
  strength: Strength;
  seed: string;
  memory?: unknown;
}

export interface Thought {
  inputs: Stamped<object>[];
  nextTick: number;
  memory?: unknown;
}

/** All that a room needs from outside itself. */
export interface RoomServices {
  modes: Mode[];
  scheduler: Scheduler;
  /** Rooms and matches are written through the journal, never to the store directly. */
  journal: Journal;
  store: Store;
  reruns: Reruns;
  cluster?: Cluster;
  // These three do their work off the ticking thread.
  puzzles: PuzzleSource;
  consult(consultation: Consultation): Promise<unknown>;
  think(requests: ThinkRequest[]): Promise<Thought[]>;
  /** The calendar's time, for dates only. No deadline depends on it. */
  date: () => Date;
  /** As 2026-12-25, in the server's time zone. */
  today: () => string;
  msLeftOf: (day: string) => number;
  /** Tells every room, in every process. */
  spread: (news: PlayerEvent) => void;
  log: Logger;
  chat: boolean;
  publicRooms: boolean;
}
