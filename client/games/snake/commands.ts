import { msg } from '@lit/localize';
import { Bindings } from '../../input/bindings.ts';
import { STEERING } from '../../input/steering.ts';

export const bindings = new Bindings('snake.keys', {
  ...STEERING,
  pause: { label: () => msg('Start, pause'), usualKeys: ['Space', 'KeyP', 'Gamepad9'] },
});
