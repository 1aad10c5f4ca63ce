import './board.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import {
  BLANK,
  clashes,
  columnOf,
  isDead,
  rowOf,
  type Grid,
} from '../../../shared/games/sudoku/grid.ts';
import type { Sheet } from '../../../shared/games/sudoku/sheet.ts';
import { range } from '../../../shared/grid.ts';
import { icon } from '../../components/icons.ts';

type Look = 'given' | 'empty' | 'fine' | 'clash' | 'dead' | 'answer';

const LOOK_NAMES: Record<Look, () => string> = {
  given: () => msg('Given'),
  empty: () => msg('Empty'),
  fine: () => msg('No clash'),
  clash: () => msg('Clash'),
  dead: () => msg('No digit fits'),
  answer: () => msg('Answer'),
};

function lookOf(givens: Grid, { digits, revealed }: Sheet, cell: number): Look {
  if (digits[cell] === BLANK) return isDead(digits, cell) ? 'dead' : 'empty';
  if (clashes(digits, cell)) return 'clash';
  if (givens[cell] !== BLANK) return 'given';
  return revealed.includes(cell) ? 'answer' : 'fine';
}

interface BoardState {
  givens: Grid;
  sheet: Sheet;
  /** Null for someone who cannot play. */
  cursor: number | null;
  /** `turn` is 1 for a left click and -1 for a right click. */
  onClick(cell: number, turn: 1 | -1, event: MouseEvent): void;
}

function cellOf(state: BoardState, cell: number): TemplateResult {
  const { givens, sheet, cursor } = state;
  const look = lookOf(givens, sheet, cell);
  const digit = sheet.digits[cell] === BLANK ? '' : sheet.digits[cell];
  const where = msg(str`Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`);
  return html`<div
    role="gridcell"
    class="sudoku-cell ${look} ${givens[cell] === BLANK ? '' : 'fixed'}"
    tabindex=${cell === cursor ? 0 : -1}
    aria-selected=${cell === cursor}
    aria-readonly=${givens[cell] !== BLANK}
    aria-label="${where}: ${digit} ${LOOK_NAMES[look]()}"
    @click=${(event: MouseEvent) => state.onClick(cell, 1, event)}
    @contextmenu=${(event: MouseEvent) => state.onClick(cell, -1, event)}
  >
    ${look === 'dead' ? icon('close') : digit}
  </div>`;
}

export function sudokuBoard(state: BoardState): TemplateResult {
  return html`<div class="sudoku-board" role="grid" aria-label=${msg('Sudoku')}>
    ${range(9).map(
      (row) =>
        html`<div role="row">${range(9).map((column) => cellOf(state, row * 9 + column))}</div>`,
    )}
  </div>`;
}

export function sudokuLegend(): TemplateResult {
  const samples: [Look, unknown, string][] = [
    ['given', 5, msg('Part of the puzzle')],
    ['fine', 2, msg('It may still be wrong')],
    ['clash', 9, msg('Twice in a row, column or box')],
    ['dead', icon('close'), msg('A digit nearby is wrong')],
    ['answer', 7, msg('Filled in by show answer')],
  ];
  return html`<ul class="stack sudoku-legend">
    ${samples.map(
      ([look, face, text]) =>
        html`<li class="row">
          <span class="sudoku-cell ${look}" aria-hidden="true">${face}</span>
          <div>
            <b>${LOOK_NAMES[look]()}</b>
            <p class="caption">${text}</p>
          </div>
        </li>`,
    )}
  </ul>`;
}
