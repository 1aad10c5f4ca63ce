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
import { colourOf, digitsOfMask, fitting, shownMarks } from '../../../shared/games/sudoku/notes.ts';
import type { Sheet } from '../../../shared/games/sudoku/sheet.ts';
import { positionOf, step, type Direction } from '../../../shared/grid.ts';
import { range } from '../../../shared/range.ts';
import { icon } from '../../ui/icons.ts';
import { colourName } from './colours.ts';
import { hintDrawing } from './hints/drawing.ts';
import { cellName, ROW_LETTERS } from './hints/phrases.ts';
import { isOn } from './settings.ts';
import { teamMarks, teamWords, type Teammate } from './team.ts';

type Look = 'given' | 'empty' | 'entry' | 'fine' | 'clash' | 'dead' | 'answer';

const LOOK_NAMES: Record<Look, () => string> = {
  given: () => msg('Given'),
  empty: () => msg('Empty'),
  entry: () => msg('Entry'),
  fine: () => msg('No clash'),
  clash: () => msg('Clash'),
  dead: () => msg('No digit fits'),
  answer: () => msg('Answer'),
};

function lookOf(givens: Grid, { digits, revealed }: Sheet, cell: number): Look {
  const checks = isOn('show-clashes');
  if (digits[cell] === BLANK) return checks && isDead(digits, cell) ? 'dead' : 'empty';
  if (checks && clashes(digits, cell)) return 'clash';
  if (givens[cell] !== BLANK) return 'given';
  if (revealed.includes(cell)) return 'answer';
  return checks ? 'fine' : 'entry';
}

interface BoardState {
  givens: Grid;
  sheet: Sheet;
  /** Null for someone who cannot play. */
  cursor: number | null;
  /** If that is more than the cursor's cell. */
  selected?: readonly number[];
  /** Centre marks leave the corners free, and do not each have a place of their own. */
  hasCorners?: boolean;
  hint?: Hint | null;
  /** Over the cells. */
  drawing?: unknown;
  /** By seat, where the sheet is shared. */
  team?: Teammate[];
  /** `turn` is 1 for a left click and -1 for a right click. */
  onClick(cell: number, turn: 1 | -1, event: MouseEvent): void;
  onPress?: (event: PointerEvent & { currentTarget: Element }) => void;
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

function cornersIn({ sheet, hint = null }: Contents, cell: number): number[] {
  if (candidatesShown(hint)) return [];
  return digitsOfMask(shownMarks(sheet.digits, cell, sheet.notes[cell], 'corner'));
}

export function describeCell(contents: Contents, cell: number): string {
  const { givens, sheet, team = [] } = contents;
  const [marks, corners] = [marksIn(contents, cell), cornersIn(contents, cell)];
  const colour = colourOf(sheet.notes[cell]);
  const words = [
    `${sheet.digits[cell].replace(BLANK, '')} ${LOOK_NAMES[lookOf(givens, sheet, cell)]()}`.trim(),
    ...(marks.length > 0 ? [msg(str`Marks ${marks.join(' ')}`)] : []),
    ...(corners.length > 0 ? [msg(str`Corner marks ${corners.join(' ')}`)] : []),
    ...(colour > 0 ? [colourName(colour)] : []),
    ...teamWords(team, cell, sheet.authors[cell]),
  ];
  return `${cellName(cell)}: ${words.join(', ')}`;
}

function cellOf(state: BoardState, cell: number): TemplateResult {
  const { givens, sheet, cursor, hint, selected = [], team = [] } = state;
  const look = lookOf(givens, sheet, cell);
  const digit = sheet.digits[cell] === BLANK ? '' : sheet.digits[cell];
  const marks = marksIn(state, cell);
  // A drawing or a selection is easier to read on a grid with no other highlights.
  const centre = (hint ?? state.drawing) || selected.length > 0 ? null : cursor;
  const centreDigit = centre === null ? undefined : sheet.digits[centre];
  return html`<div
    role="gridcell"
    class=${classMap({
      'sudoku-cell': true,
      [look]: true,
      picked: selected.includes(cell),
      fixed: givens[cell] !== BLANK,
      peer: centre !== null && PEERS[centre].includes(cell),
      equal: digit === centreDigit && cell !== centre,
    })}
    tabindex=${cell === cursor ? 0 : -1}
    data-colour=${colourOf(sheet.notes[cell]) || nothing}
    aria-selected=${selected.length > 0 ? selected.includes(cell) : cell === cursor}
    aria-readonly=${givens[cell] !== BLANK}
    aria-label=${describeCell(state, cell)}
    @click=${(event: MouseEvent) => state.onClick(cell, 1, event)}
    @contextmenu=${(event: MouseEvent) => state.onClick(cell, -1, event)}
  >
    ${look === 'dead' ? icon('close') : digit}
    ${
      state.hasCorners && !candidatesShown(hint ?? null)
        ? cornersAndCentre(cornersIn(state, cell), marks, centreDigit)
        : marks.map((mark) => pencilMark(mark, mark - 1, centreDigit))
    }
    ${teamMarks(team, cell, sheet.authors[cell])}
  </div>`;
}

/** Its digit comes from the style sheet, so that a cell's text is its entry and nothing else. */
function pencilMark(digit: number, ninth: number, equal: string | undefined): TemplateResult {
  const place = `--x: ${ninth % 3}; --y: ${Math.floor(ninth / 3)}`;
  return html`<i
    class="sudoku-mark ${String(digit) === equal ? 'equal' : ''}"
    data-digit=${digit}
    .style=${place}
  ></i>`;
}

/** The ninths of a cell in which corner marks go, as there come to be more of them. */
const CORNER_NINTHS = [0, 2, 6, 8, 1, 7, 3, 5, 4];

function cornersAndCentre(
  corners: number[],
  centre: number[],
  equal: string | undefined,
): TemplateResult {
  const ninths = CORNER_NINTHS.slice(0, corners.length).sort();
  return html`${corners.map((digit, at) => pencilMark(digit, ninths[at], equal))}
  ${centre.length > 0 ? html`<span class="sudoku-centre">${centre.map((digit) => pencilMark(digit, 0, equal))}</span>` : nothing}`;
}

/** It goes round at the edges. */
export function cellBeside(cell: number, direction: Direction): number {
  const [x, y] = step(positionOf(cell, 9), direction);
  return ((y + 9) % 9) * 9 + ((x + 9) % 9);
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
    <div
      class="sudoku-board ${isOn('tint-givens') ? '' : 'untinted'}"
      role="grid"
      translate="no"
      aria-label=${msg('Sudoku')}
      aria-multiselectable="true"
      @pointerdown=${state.onPress}
    >
      ${range(9).map(
        (row) =>
          html`<div role="row">${range(9).map((column) => cellOf(state, row * 9 + column))}</div>`,
      )}
      ${hint ? hintDrawing(hint) : state.drawing}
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
