import { TICKS_PER_SECOND } from '../../match/time.ts';
import { classicAward, modernAward } from './scoring.ts';
import { kickedTurn, plainTurn } from './turning.ts';

/** What sets one mode apart from another. The engine reads these and never a mode's name. */
export interface Ruleset {
  /** Pieces come in shuffled bags of seven, and not each by chance. */
  hasBags: boolean;
  previews: number;
  hasHold: boolean;
  hasGhost: boolean;
  /** The upper of the two rows that a piece appears in. Above the field, it falls a row at once. */
  spawnRow: number;
  turn: typeof kickedTurn;
  /** Without one, a piece that cannot fall locks at its next fall. */
  lockDelay?: { ticks: number; resets: number };
  award: typeof modernAward;
  /** Clears differ by more than their lines, so the player is told their names and attack. */
  hasBonuses: boolean;
  /** For each row. */
  dropPoints: { soft: number; hard: number };
  /** The time that a piece takes to fall one row, from level 1 up. */
  rowMs: number[];
  /** The score at which each level ends. */
  levelPoints?: number[];
  linesPerLevel?: number;
  levelClock?: { firstTicks: number; everyTicks: number };
  goalLines?: number;
  /** The time is noted whenever this many more lines have been cleared. */
  splitLines?: number;
  limitTicks?: number;
  /** Attacks go to rivals, and the last one standing takes the round. */
  hasRounds?: boolean;
}

const CLASSIC: Ruleset = {
  hasBags: false,
  previews: 1,
  hasHold: false,
  hasGhost: false,
  spawnRow: 0,
  turn: plainTurn,
  award: classicAward,
  hasBonuses: false,
  dropPoints: { soft: 0, hard: 0 },
  rowMs: [800, 700, 600, 500, 400, 300, 200, 100],
  levelPoints: [20, 50, 100, 200, 400, 700, 1000],
};

/** What every mode but classic has in common. */
export const MODERN: Ruleset = {
  hasBags: true,
  previews: 5,
  hasHold: true,
  hasGhost: true,
  spawnRow: -2,
  turn: kickedTurn,
  lockDelay: { ticks: 30, resets: 15 },
  award: modernAward,
  hasBonuses: true,
  dropPoints: { soft: 1, hard: 2 },
  rowMs: [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7],
};

const TWO_MINUTES = 120 * TICKS_PER_SECOND;

export type RulesetName = 'classic' | 'marathon' | 'sprint' | 'ultra' | 'versus' | 'dig';

/** A new rules version adds a row here, and a revision that starts its matches from that row. */
export const RULESETS: Record<RulesetName, Ruleset> = {
  classic: CLASSIC,
  marathon: { ...MODERN, linesPerLevel: 10, goalLines: 150 },
  sprint: { ...MODERN, goalLines: 40, splitLines: 10 },
  ultra: { ...MODERN, limitTicks: TWO_MINUTES },
  versus: {
    ...MODERN,
    levelClock: { firstTicks: TWO_MINUTES, everyTicks: 20 * TICKS_PER_SECOND },
    hasRounds: true,
  },
  dig: MODERN,
};

export const MAX_SEATS = 40;
