// How places become points, and points a table. Scores in different games do not add up, but
// places do.

export const WINNERS_POINTS = 100;

/** The share of the field, oneself included, that did no better: 100, 67 and 34 among three. */
export function pointsFor(place: number, fieldSize: number): number {
  return Math.ceil((WINNERS_POINTS * (fieldSize - place + 1)) / fieldSize);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Best first. Equal totals are split by round wins, then by the latest round in which anyone
 * scored. Rows that are still level share a place, and keep their order.
 */
export function tableOf<Row extends { points: number[] }>(
  rows: Row[],
): (Row & { place: number; total: number })[] {
  const best = (rows.at(0)?.points ?? []).map((_, round) =>
    Math.max(...rows.map(({ points }) => points[round])),
  );
  const latest = best.findLastIndex((points) => points > 0);
  const keyed = rows.map((row) => ({
    row,
    total: sum(row.points),
    wins: row.points.filter((points, round) => points > 0 && points === best[round]).length,
    last: latest === -1 ? 0 : row.points[latest],
  }));
  type Keyed = (typeof keyed)[number];
  const compare = (a: Keyed, b: Keyed): number =>
    b.total - a.total || b.wins - a.wins || b.last - a.last;
  keyed.sort(compare);
  let place = 1;
  return keyed.map((own, index) => {
    if (index > 0 && compare(own, keyed[index - 1]) !== 0) place = index + 1;
    return { ...own.row, place, total: own.total };
  });
}
