import type { Player } from '../match/log.ts';
import { isServerRun } from '../match/players.ts';
import { pointsFor, sum } from './points.ts';

interface CupPlace {
  player: Player;
  place: number;
  total: number;
}

/** What a finished cup gives each of its people: points by place, as a round does. */
export function seasonPointsOf(table: CupPlace[]): Record<string, number> {
  return Object.fromEntries(
    table
      .filter(({ player }) => !isServerRun(player))
      .map(({ player, place, total }) => [
        player.id,
        total > 0 ? pointsFor(place, table.length) : 0,
      ]),
  );
}

export interface SeasonCup {
  struck: boolean;
  pointsById: Partial<Record<string, number>>;
}

interface SeasonScore {
  place: number;
  points: (number | null)[];
  counts: boolean[];
  total: number;
}

/** Best first, by the sum of each player's `best` cups. Equal totals share a place. */
export function seasonTableOf<Row extends { player: { id: string } }>(
  rows: Row[],
  cups: SeasonCup[],
  best: number,
): (Row & SeasonScore)[] {
  const scored = rows.map((row) => {
    const points = cups.map(({ pointsById }) => pointsById[row.player.id] ?? null);
    const counting = points
      .flatMap((value, cup) => (value === null || cups[cup].struck ? [] : { cup, value }))
      .sort((a, b) => b.value - a.value)
      .slice(0, best);
    const counts = cups.map((_, cup) => counting.some((each) => each.cup === cup));
    return { ...row, points, counts, total: sum(counting.map(({ value }) => value)) };
  });
  scored.sort((a, b) => b.total - a.total);
  return scored.map((row) => ({
    ...row,
    place: 1 + scored.findIndex(({ total }) => total === row.total),
  }));
}
