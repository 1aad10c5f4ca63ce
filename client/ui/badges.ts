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

export function seatBadge(seat: number): Badge {
  const round = Math.floor(seat / COLOURS.length);
  return { colour: COLOURS[seat % COLOURS.length], shape: SHAPES[(seat + round) % SHAPES.length] };
}

/** Outside a room there are no seats, so a player's id decides. */
export function playerBadge({ id }: { id: string }): Badge {
  return seatBadge(Number.parseInt(id.slice(0, 4), 16) || 0);
}
