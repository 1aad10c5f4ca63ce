import { msg } from '@lit/localize';
import { Bindings } from '../../input/bindings.ts';

const MOVES = ['left', 'right', 'softDrop', 'hardDrop', 'cw', 'ccw', 'flip', 'hold'] as const;
export type Move = (typeof MOVES)[number];
export type Command = Move | 'target' | 'restart' | 'pause';

export const bindings = new Bindings<Command>(
  'tetris.keys',
  [...MOVES, 'target', 'restart', 'pause'],
  {
    left: ['ArrowLeft', 'Gamepad14'],
    right: ['ArrowRight', 'Gamepad15'],
    softDrop: ['ArrowDown', 'Gamepad13'],
    hardDrop: ['Space', 'Gamepad12'],
    cw: ['ArrowUp', 'KeyX', 'Gamepad1'],
    ccw: ['KeyZ', 'Gamepad0'],
    flip: ['KeyA', 'Gamepad3'],
    hold: ['KeyC', 'ShiftLeft', 'Gamepad4', 'Gamepad5'],
    target: ['KeyT', 'Gamepad2'],
    restart: ['KeyR', 'Gamepad8'],
    pause: ['KeyP', 'Gamepad9'],
  },
);

export const COMMAND_NAMES: Record<Command, () => string> = {
  left: () => msg('Left'),
  right: () => msg('Right'),
  softDrop: () => msg('Soft drop'),
  hardDrop: () => msg('Hard drop'),
  cw: () => msg('Turn right'),
  ccw: () => msg('Turn left'),
  flip: () => msg('Half turn'),
  hold: () => msg('Hold'),
  target: () => msg('Next target'),
  restart: () => msg('Restart'),
  pause: () => msg('Pause'),
};
