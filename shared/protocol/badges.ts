import { range } from '../range.ts';

// A badge is the number of an avatar: one of eight colours with one of eight shapes.

export const BADGE_COLOURS = 8;
const BADGES = 64;

const colourOf = (badge: number): number => badge % BADGE_COLOURS;

export function shapeOf(badge: number): number {
  return (badge + Math.floor(badge / BADGE_COLOURS)) % BADGE_COLOURS;
}

/** The one that a player has all over the site. */
export function ownBadge(playerId: string): number {
  return (Number.parseInt(playerId.slice(0, 4), 16) || 0) % BADGES;
}

/** By seat, for a match whose room is gone or has not said them all. */
export function badgesOf(
  players: readonly { id: string }[],
  known: (playerId: string) => number | undefined = () => undefined,
): number[] {
  const taken = players.flatMap(({ id }) => known(id) ?? []);
  return players.map(({ id }) => {
    const badge = known(id) ?? pickBadge(id, taken);
    taken.push(badge);
    return badge;
  });
}

/**
 * A player's own badge, unless it clashes with one that is taken. Among the first eight, a shared
 * colour or shape is a clash, so that either alone tells them apart. A stand-in keeps what it can.
 */
export function pickBadge(playerId: string, taken: number[]): number {
  const own = ownBadge(playerId);
  const isLike = (one: number, other: number): boolean =>
    colourOf(one) === colourOf(other) || shapeOf(one) === shapeOf(other);
  const isFree = (badge: number): boolean =>
    taken.length < BADGE_COLOURS
      ? !taken.some((other) => isLike(badge, other))
      : !taken.includes(badge);
  const free = range(BADGES)
    .map((step) => (own + step) % BADGES)
    .filter(isFree);
  return free.find((badge) => isLike(badge, own)) ?? free.at(0) ?? own;
}
