import { msg, str } from '@lit/localize';
import { DIGITS } from '../../../shared/games/sudoku/grid.ts';
import { Bindings, type Command } from '../../input/bindings.ts';
import { STEERING } from '../../input/steering.ts';

const digitCommands = DIGITS.map((digit): [string, Command] => [
  `digit${digit}`,
  { label: () => msg(str`Digit ${digit}`), usualKeys: [`Digit${digit}`, `Numpad${digit}`] },
]);

export const bindings = new Bindings<string>('sudoku.keys', {
  ...STEERING,
  erase: { label: () => msg('Erase'), usualKeys: ['Digit0', 'Backspace', 'Numpad0', 'Delete'] },
  pencil: { label: () => msg('Pencil'), usualKeys: ['KeyN'] },
  corner: { label: () => msg('Corner marks'), usualKeys: ['KeyC'] },
  colour: { label: () => msg('Colour'), usualKeys: ['KeyV'] },
  fillMarks: { label: () => msg('Fill marks'), usualKeys: ['KeyF'] },
  hint: { label: () => msg('Hint'), usualKeys: ['KeyH'] },
  pause: { label: () => msg('Pause'), usualKeys: ['KeyP', 'Gamepad9'] },
  ...Object.fromEntries(digitCommands),
});
