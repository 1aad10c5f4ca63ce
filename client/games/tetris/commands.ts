import { msg } from '@lit/localize';
import { Bindings } from '../../input/bindings.ts';

const MOVES = {
  left: { label: () => msg('Left'), usualKeys: ['ArrowLeft', 'Gamepad14'] },
  right: { label: () => msg('Right'), usualKeys: ['ArrowRight', 'Gamepad15'] },
  softDrop: { label: () => msg('Soft drop'), usualKeys: ['ArrowDown', 'Gamepad13'] },
  hardDrop: { label: () => msg('Hard drop'), usualKeys: ['Space', 'Gamepad12'] },
  cw: { label: () => msg('Turn right'), usualKeys: ['ArrowUp', 'KeyX', 'Gamepad1'] },
  ccw: { label: () => msg('Turn left'), usualKeys: ['KeyZ', 'Gamepad0'] },
  flip: { label: () => msg('Half turn'), usualKeys: ['KeyA', 'Gamepad3'] },
  hold: { label: () => msg('Hold'), usualKeys: ['KeyC', 'ShiftLeft', 'Gamepad4', 'Gamepad5'] },
};

export type Move = keyof typeof MOVES;

export const bindings = new Bindings('tetris.keys', {
  ...MOVES,
  target: { label: () => msg('Next target'), usualKeys: ['KeyT', 'Gamepad2'] },
  restart: { label: () => msg('Restart'), usualKeys: ['KeyR', 'Gamepad8'] },
  pause: { label: () => msg('Pause'), usualKeys: ['KeyP', 'Gamepad9'] },
});
