import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { Random } from '../../../shared/match/random.ts';

/** All of a run's chance. */
export class Dice extends Random {
  constructor(seed) {
    super(seed.toString(16).padStart(64, '0'), 'simulation');
  }

  between(low, high) {
    return low + this.below(high - low + 1);
  }

  oneIn(count) {
    return this.below(count) === 0;
  }

  /** From a list of `[weight, item]`. */
  weighted(choices) {
    let left = this.below(choices.reduce((sum, [weight]) => sum + weight, 0));
    return choices.find(([weight]) => (left -= weight) < 0)[1];
  }
}

/** From now on, in this process, the server's ids, codes, names and seeds come from these dice. */
export function standInForCrypto(dice) {
  standIn = dice;
}

let standIn = new Dice(0);
crypto.randomBytes = (length) => Buffer.alloc(length).map(() => standIn.bits(8));
crypto.randomInt = (bound) => standIn.below(bound);
syncBuiltinESMExports();
