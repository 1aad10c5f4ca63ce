import type { Spin } from './turning.ts';

/** What one piece achieved as it locked. */
export interface Feat {
  lines: number;
  spin: Spin;
  /** How many hard clears came straight before this hard clear. From 1 up it is back-to-back. */
  backToBack: number;
  /** How many pieces cleared lines straight before this one did. */
  combo: number;
  isPerfect: boolean;
}

export interface Award {
  points: number;
  /** Lines of garbage, before any cancelling. */
  attack: number;
}

// Each list goes by the number of lines cleared.
const CLASSIC_POINTS = [0, 1, 10, 50, 200];
const POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const ATTACK: Record<Spin, number[]> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};

const COMBO_POINTS = 50;
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK = 10;

/** The clears that keep a back-to-back chain going. */
export function isHardClear(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function classicAward({ lines }: Feat): Award {
  return { points: CLASSIC_POINTS[lines], attack: 0 };
}

export function modernAward(feat: Feat, level: number): Award {
  const { lines, spin, backToBack, combo, isPerfect } = feat;
  const linePoints = POINTS[spin][lines] * (backToBack > 0 ? 1.5 : 1);
  const bonusPoints = COMBO_POINTS * combo + (isPerfect ? PERFECT_POINTS[lines] : 0);
  const comboAttack = COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)];
  const attack = ATTACK[spin][lines] + (backToBack > 0 ? 1 : 0) + comboAttack;
  return {
    points: (linePoints + bonusPoints) * level,
    attack: isPerfect ? PERFECT_ATTACK : attack,
  };
}
