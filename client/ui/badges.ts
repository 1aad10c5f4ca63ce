import { BADGE_COLOURS, ownBadge, shapeOf } from '../../shared/protocol/badges.ts';
import type { MatchSource } from '../net/match-source.ts';

/** A player's colour and 3×3 shape. Either alone tells eight apart, and the pair 64. */
export interface Badge {
  colour: string;
  shape: readonly string[];
}

export const BADGE_INK = '#171612';

const COLOURS = [
  '#f09606',
  '#55d2ff',
  '#1b9d73',
  '#fce373',
  '#7678ef',
  '#db582e',
  '#c378b2',
  '#daeee5',
];

const SHAPES = [
  ['.#.', '###', '.#.'],
  ['###', '#.#', '###'],
  ['#.#', '.#.', '#.#'],
  ['#..', '##.', '###'],
  ['###', '.#.', '.#.'],
  ['#.#', '###', '#.#'],
  ['###', '...', '###'],
  ['..#', '.#.', '#..'],
];

export function badgeNumbered(badge: number): Badge {
  return { colour: COLOURS[badge % BADGE_COLOURS], shape: SHAPES[shapeOf(badge)] };
}

/** By seat. */
export function badgesIn({ match }: MatchSource): Badge[] {
  return match?.badges.map(badgeNumbered) ?? [];
}

/** Outside a room, where nobody's can clash. */
export function playerBadge({ id }: { id: string }): Badge {
  return badgeNumbered(ownBadge(id));
}
