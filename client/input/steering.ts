import { DIRECTIONS, type Direction } from '../../shared/grid.ts';
import type { Control } from './held-controls.ts';

const LETTER_KEYS: Record<Direction, string> = {
  up: 'KeyW',
  right: 'KeyD',
  down: 'KeyS',
  left: 'KeyA',
};

const ARROW_KEYS: Record<Direction, string> = {
  up: 'ArrowUp',
  right: 'ArrowRight',
  down: 'ArrowDown',
  left: 'ArrowLeft',
};

export const ARROWS = [ARROW_KEYS.left, ARROW_KEYS.up, ARROW_KEYS.down, ARROW_KEYS.right];
export const LETTERS = [LETTER_KEYS.up, LETTER_KEYS.left, LETTER_KEYS.down, LETTER_KEYS.right];

/** A control for each direction, on the arrow keys and on the keys where W, A, S and D are. */
export function steering(
  act: (direction: Direction, ...how: Parameters<Control['act']>) => void,
  repeat?: Control['repeat'],
): Map<Direction, Control> {
  return new Map(
    DIRECTIONS.map((direction) => [
      direction,
      {
        keys: [ARROW_KEYS[direction], LETTER_KEYS[direction]],
        act: act.bind(null, direction),
        repeat,
      },
    ]),
  );
}
