import '../board.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import {
  BLANK,
  clashes,
  columnOf,
  isDead,
  rowOf,
  type Grid,
} from '../../../../shared/games/sudoku/grid.ts';
import { range } from '../../../../shared/range.ts';
import { icon } from '../../../ui/icons.ts';

type Look = 'given' | 'empty' | 'clash' | 'dead' | 'differs';

const LOOK_NAMES: Record<Look, () => string> = {
  given: () => msg('Given'),
  empty: () => msg('Empty'),
  clash: () => msg('Clash'),
  dead: () => msg('No digit fits'),
  differs: () => msg('Solutions differ here'),
};

interface GridState {
  grid: Grid;
  cursor: number;
  differing: number[];
  choose(cell: number): void;
}

function lookOf({ grid, differing }: GridState, cell: number): Look {
  if (grid[cell] !== BLANK) return clashes(grid, cell) ? 'clash' : 'given';
  if (isDead(grid, cell)) return 'dead';
  return differing.includes(cell) ? 'differs' : 'empty';
}

function cellOf(state: GridState, cell: number): TemplateResult {
  const look = lookOf(state, cell);
  const digit = state.grid[cell] === BLANK ? '' : state.grid[cell];
  const where = msg(str`Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`);
  return html`<div
    role="gridcell"
    class="sudoku-cell fixed ${look}"
    tabindex=${cell === state.cursor ? 0 : -1}
    aria-selected=${cell === state.cursor}
    aria-label="${where}: ${digit} ${LOOK_NAMES[look]()}"
    @click=${() => state.choose(cell)}
  >
    ${look === 'dead' ? icon('close') : digit}
  </div>`;
}

export function editorGrid(state: GridState): TemplateResult {
  return html`<div class="sudoku-board" role="grid" translate="no" aria-label=${msg('Sudoku')}>
    ${range(9).map(
      (row) =>
        html`<div role="row">${range(9).map((column) => cellOf(state, row * 9 + column))}</div>`,
    )}
  </div>`;
}

/** The pattern of a puzzle's givens, by which the eye tells one row of a list from the next. */
export function thumbnail(grid: Grid): TemplateResult {
  const squares = Array.from(grid, (mark, cell) =>
    mark === BLANK ? '' : `M${columnOf(cell) + 0.1} ${rowOf(cell) + 0.1}h.8v.8h-.8z`,
  );
  return html`<svg class="puzzle-thumbnail" viewBox="-0.5 -0.5 10 10" aria-hidden="true">
    <path d=${squares.join('')} />
  </svg>`;
}
