import './board.css';
import './board-aids.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import {
  BLANK,
  clashes,
  columnOf,
  isDead,
  PEERS,
  rowOf,
  type Grid,
} from '../../../shared/games/sudoku/grid.ts';
import { candidatesShown, type Hint } from '../../../shared/games/sudoku/hint.ts';
import { digitsOfMask, fitting, shownMarks } from '../../../shared/games/sudoku/notes.ts';
import type { Sheet } from '../../../shared/games/sudoku/sheet.ts';
import { range } from '../../../shared/range.ts';
import { icon } from '../../ui/icons.ts';
import { hintDrawing } from './hints/drawing.ts';
import { cellName, ROW_LETTERS } from './hints/phrases.ts';
import { teamMarks, teamWords, type Teammate } from './team.ts';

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
  hint?: Hint | null;
  /** By seat, where the sheet is shared. */
  team?: Teammate[];
  /** `turn` is 1 for a left click and -1 for a right click. */
  onClick(cell: number, turn: 1 | -1, event: MouseEvent): void;
}

type Contents = Pick<BoardState, 'givens' | 'sheet' | 'hint' | 'team'>;

function marksIn({ sheet, hint = null }: Contents, cell: number): number[] {
  const candidates = candidatesShown(hint);
  return digitsOfMask(
    candidates
      ? candidates[cell] & fitting(sheet.digits, cell)
      : shownMarks(sheet.digits, cell, sheet.notes[cell]),
  );
}

export function describeCell(contents: Contents, cell: number): string {
  const { givens, sheet, team = [] } = contents;
  const marks = marksIn(contents, cell);
  const words = [
    `${sheet.digits[cell].replace(BLANK, '')} ${LOOK_NAMES[lookOf(givens, sheet, cell)]()}`.trim(),
    ...(marks.length > 0 ? [msg(str`Marks ${marks.join(' ')}`)] : []),
    ...teamWords(team, cell, sheet.authors[cell]),
  ];
  return `${cellName(cell)}: ${words.join(', ')}`;
}

function cellOf(state: BoardState, cell: number): TemplateResult {
  const { givens, sheet, cursor, hint, team = [] } = state;
  const look = lookOf(givens, sheet, cell);
  const digit = sheet.digits[cell] === BLANK ? '' : sheet.digits[cell];
  const marks = marksIn(state, cell);
  // A hint's drawing is easier to read on a grid with no other highlights.
  const centre = hint ? null : cursor;
  const centreDigit = centre === null ? undefined : sheet.digits[centre];
  return html`<div
    role="gridcell"
    class=${classMap({
      'sudoku-cell': true,
      [look]: true,
      fixed: givens[cell] !== BLANK,
      peer: centre !== null && PEERS[centre].includes(cell),
      equal: digit === centreDigit && cell !== centre,
    })}
    tabindex=${cell === cursor ? 0 : -1}
    aria-selected=${cell === cursor}
    aria-readonly=${givens[cell] !== BLANK}
    aria-label=${describeCell(state, cell)}
    @click=${(event: MouseEvent) => state.onClick(cell, 1, event)}
    @contextmenu=${(event: MouseEvent) => state.onClick(cell, -1, event)}
  >
    ${look === 'dead' ? icon('close') : digit}
    ${marks.map((mark) => pencilMark(mark, String(mark) === centreDigit))}
    ${teamMarks(team, cell, sheet.authors[cell])}
  </div>`;
}

/** Its digit comes from the style sheet, so that a cell's text is its entry and nothing else. */
function pencilMark(digit: number, isEqual: boolean): TemplateResult {
  const place = `--x: ${(digit - 1) % 3}; --y: ${Math.floor((digit - 1) / 3)}`;
  return html`<i
    class="sudoku-mark ${isEqual ? 'equal' : ''}"
    data-digit=${digit}
    .style=${place}
  ></i>`;
}

function labels(kind: string, names: unknown[], current: number | null): TemplateResult {
  return html`<div class="sudoku-labels ${kind}" aria-hidden="true">
    ${names.map((name, index) => html`<span class=${index === current ? 'current' : ''}>${name}</span>`)}
  </div>`;
}

export function sudokuBoard(state: BoardState): TemplateResult {
  const { cursor, hint } = state;
  return html`<div class="sudoku-frame">
    ${labels(
      'across',
      range(9).map((column) => column + 1),
      cursor === null ? null : columnOf(cursor),
    )}
    ${labels('down', Array.from(ROW_LETTERS), cursor === null ? null : rowOf(cursor))}
    <div class="sudoku-board" role="grid" translate="no" aria-label=${msg('Sudoku')}>
      ${range(9).map(
        (row) =>
          html`<div role="row">${range(9).map((column) => cellOf(state, row * 9 + column))}</div>`,
      )}
      ${hint ? hintDrawing(hint) : nothing}
    </div>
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
