import { msg } from '@lit/localize';
import { DIRECTIONS, type Direction } from '../../shared/grid.ts';
import type { Bindings, Command } from './bindings.ts';
import { STICK_UP } from './gamepads.ts';
import type { Control } from './held-controls.ts';

/** The commands of any game that moves in four directions. */
export const STEERING: Record<Direction, Command> = {
  up: { label: () => msg('Up'), usualKeys: ['ArrowUp', 'KeyW', 'Gamepad12', STICK_UP] },
  left: { label: () => msg('Left'), usualKeys: ['ArrowLeft', 'KeyA', 'Gamepad14'] },
  down: { label: () => msg('Down'), usualKeys: ['ArrowDown', 'KeyS', 'Gamepad13'] },
  right: { label: () => msg('Right'), usualKeys: ['ArrowRight', 'KeyD', 'Gamepad15'] },
};

/** A key for each direction: the first that each has, or with a `choice` of 1 the second. */
export function steeringKeys(bindings: Bindings, choice = 0): string[] {
  return Object.keys(STEERING).flatMap((name) => bindings.keyboardKeysOf(name).at(choice) ?? []);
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
