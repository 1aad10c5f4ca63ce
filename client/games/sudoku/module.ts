import './play.ts';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { sudokuCoop, sudokuRace } from '../../../shared/games/sudoku/game.ts';
import { DIGITS } from '../../../shared/games/sudoku/grid.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import { steeringHelp } from '../../input/steering.ts';
import type { GameModule } from '../card.ts';
import { sudokuLegend } from './board.ts';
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
  modes: [sudokuRace, sudokuCoop],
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
    mode === sudokuCoop.name ? msg('Fill one grid together') : msg('Be the first to fill the grid'),
  touchHelp: () => msg('Tap a cell, and then a digit.'),
  guide: () =>
    html`<p>
        ${msg('Fill the grid so that every row, column and 3 × 3 box holds each digit from 1 to 9 once.')}
      </p>
      <ul>
        <li>${msg('Every puzzle is new and has exactly one solution.')}</li>
        <li>
          ${msg('Easy, standard and hard have 15, 30 and 45 blanks. Extreme and fiendish have as many as they can, and fiendish needs the hardest techniques.')}
        </li>
        <li>
          ${msg('A full grid without a clash wins at once. Finish tells you what is still missing.')}
        </li>
        <li>
          ${msg('Pencil marks note what a cell could hold. Write them with Pencil or Shift, or have them all filled in and strike the ones that you can rule out.')}
        </li>
        <li>
          ${msg('Select several cells by dragging, with Ctrl or Shift, or by a long press. Corner marks and colours are under More, or on the keys C and V.')}
        </li>
        <li>
          ${msg('A hint comes in three steps: where to look, the reasoning, then the move itself. It points out a wrong digit first.')}
        </li>
        <li>
          ${msg('Hints, restart and show answer count as help, and a run with help is unranked.')}
        </li>
        <li>
          ${msg('In a race everyone has their own copy, and sees only how many cells the others have left.')}
        </li>
        <li>
          ${msg('In co-op all share one grid. Badges show where the others are and who placed each digit. Undo takes back only your own moves.')}
        </li>
      </ul>
      ${sudokuLegend()}`,
};

export default sudoku;
