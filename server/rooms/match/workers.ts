import type { Header } from '../../../shared/match/log.ts';
import type { Mode } from '../../../shared/match/mode.ts';
import type { MatchOptions } from '../../../shared/match/options.ts';
import type { Stamped } from '../../../shared/match/predict.ts';
import type { Strength } from '../../../shared/match/strength.ts';
import type { Drills } from '../../../shared/protocol/api/library.ts';
import type { Asker } from '../../limits/fair-queue.ts';

// The work that rooms have done off the ticking thread: puzzles, hints and bots' moves.

/** The part of a match's header that is not known until the match is dealt. */
export interface Dealt extends Pick<
  Header,
  'seed' | 'puzzle' | 'daily' | 'practice' | 'ghost' | 'challenge' | 'round'
> {
  /** Without one, the newest. */
  rulesVersion?: number;
  /** In place of the room's. */
  options?: MatchOptions;
}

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

export interface DrillRequest {
  game: string;
  topic: string | undefined;
  seed: string;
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

export interface MatchWorkers {
  consult(consultation: Consultation): Promise<unknown>;
  /** It may answer only the first few, and is then asked for the rest. */
  think(requests: ThinkRequest[]): Promise<Thought[]>;
}

/** The workers, as each asker sees them. They take their turns fairly. */
export type WorkersFor = (asker: () => Asker) => MatchWorkers & {
  puzzles: PuzzleSource;
  drill(request: DrillRequest): Promise<Drills>;
};
