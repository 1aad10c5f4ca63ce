import type { Stamped } from '../../shared/match/predict.ts';
import type { Random } from '../../shared/match/random.ts';
import type { Strength } from '../../shared/match/strength.ts';

/** All that a bot knows: what a player in its seat sees, and what it noted down last time. */
interface Situation<View, Memory> {
  mode: string;
  view: View;
  seat: number;
  /** The view is as of this tick. */
  tick: number;
  strength: Strength;
  random: Random;
  /** Missing at the start, and after a restart of the server. */
  memory?: Memory;
}

interface Plan<Input, Memory> {
  /** In order, and at most 2 s ahead. As for any player, a late one applies at the next tick. */
  inputs: Stamped<Input>[];
  /** When to look again. That is never before the inputs have been applied. */
  nextTick: number;
  memory?: Memory;
}

/** Runs in a worker thread, so its situation and its plan are plain data. */
export interface Bot<View = unknown, Input = object, Memory = unknown> {
  think(situation: Situation<View, Memory>): Plan<Input, Memory>;
}
