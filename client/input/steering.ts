import { msg } from '@lit/localize';
import { DIRECTIONS, type Direction } from '../../shared/grid.ts';
import type { Bindings, Command } from './bindings.ts';
import { STICK_UP } from './gamepads.ts';
import type { Control } from './held-controls.ts';
import type { KeyHelp } from './key-list.ts';

/** The commands of any game that moves in four directions. */
export const STEERING: Record<Direction, Command> = {
  up: { label: () => msg('Up'), usualKeys: ['ArrowUp', 'KeyW', 'Gamepad12', STICK_UP] },
  left: { label: () => msg('Left'), usualKeys: ['ArrowLeft', 'KeyA', 'Gamepad14'] },
  down: { label: () => msg('Down'), usualKeys: ['ArrowDown', 'KeyS', 'Gamepad13'] },
  right: { label: () => msg('Right'), usualKeys: ['ArrowRight', 'KeyD', 'Gamepad15'] },
};

/** The directions' lines in a list of keys: the arrows, then the letters. */
export function steeringHelp(bindings: Bindings, what: string): KeyHelp {
  const names = Object.keys(STEERING);
  return bindings.summarise(names, () =>
    [what, msg('or')].map((label, set) => [label, names.map((name) => bindings.keysOf(name)[set])]),
  );
}

/** A control for each direction. */
export function steering(
  bindings: Bindings,
  act: (direction: Direction, ...how: Parameters<Control['act']>) => void,
  repeat?: Control['repeat'],
): Map<Direction, Control> {
  return new Map(
    DIRECTIONS.map((direction) => [
      direction,
      bindings.control(direction, act.bind(null, direction), () => repeat),
    ]),
  );
}
