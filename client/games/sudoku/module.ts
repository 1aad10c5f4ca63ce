import './play.ts';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { coopMode, raceMode } from '../../../shared/games/sudoku/game.ts';
import { DIGITS } from '../../../shared/games/sudoku/grid.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import { steeringHelp } from '../../input/steering.ts';
import type { GameModule } from '../card.ts';
import { gridArt } from './card.ts';
import { bindings } from './commands.ts';

function keys(hasCompany: boolean): KeyHelp {
  const digits = DIGITS.map((digit) => `digit${digit}`);
  const tools = ['pencil', 'fillMarks', 'hint'];
  const solving: KeyHelp = [
    ...steeringHelp(bindings, msg('Move')),
    ...bindings.summarise(digits, () => [[msg('Enter a digit'), ['1–9']]]),
    [msg('Pencil mark'), ['Shift', '1–9']],
    ...bindings.summarise(['erase'], () => [[msg('Erase'), bindings.keysOf('erase').slice(0, 2)]]),
    [msg('Undo, redo'), ['Ctrl+Z', 'Ctrl+Y']],
    ...bindings.summarise(tools, () => [
      [msg('Pencil, fill marks, hint'), tools.flatMap((tool) => bindings.keysOf(tool))],
    ]),
  ];
  return hasCompany ? solving : [...solving, bindings.helpFor('pause')];
}

const sudoku: GameModule = {
  modes: [raceMode, coopMode],
  withSchemas: () => import('../../../shared/games/sudoku/modes.ts'),
  play: (context) => html`<gh-sudoku-play .context=${context}></gh-sudoku-play>`,
  // Only where the givens are, so that nobody starts solving in the lobby.
  sample: (_, { puzzle }) =>
    typeof puzzle === 'string' ? gridArt(puzzle.replace(/\d/g, '?')) : undefined,
  holdsWork: ({ own }: SudokuView) => own.history.undoable > 0,
  bindings,
  keys,
  unranked: () => ({
    custom_puzzle: msg('Unranked, because the puzzle is not one that was dealt.'),
  }),
  goal: (mode) =>
    mode === coopMode.name ? msg('Fill one grid together') : msg('Be the first to fill the grid'),
  touchHelp: () => msg('Tap a cell, and then a digit.'),
  guide: () => import('./guide.ts'),
};

export default sudoku;
