import './pad.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { DIGITS, type Grid } from '../../../shared/games/sudoku/grid.ts';
import type { SudokuInput } from '../../../shared/games/sudoku/inputs.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import { icon, type IconName } from '../../ui/icons.ts';

interface PadActions {
  isPencilling: boolean;
  /** Digit 0 erases. */
  enter: (digit: number) => void;
  play: (input: SudokuInput) => void;
  togglePencil: () => void;
  showMore: () => void;
}

function digitKey(grid: Grid, digit: number, enter: PadActions['enter']): TemplateResult {
  const left = Math.max(0, 10 - grid.split(String(digit)).length);
  const note = msg(str`${left} left`, { id: 'digits-left' });
  return html`<button
    class="pad-button digit ${left === 0 ? 'spent' : ''}"
    aria-label=${digit}
    aria-description=${note}
    @click=${() => enter(digit)}
  >
    <span>${digit}</span><small>${note}</small>
  </button>`;
}

function tool(
  name: IconName,
  label: string,
  act: () => void,
  { isOff = false, isPressed }: { isOff?: boolean; isPressed?: boolean } = {},
): TemplateResult {
  return html`<button
    class="pad-button tool ${name}"
    ?disabled=${isOff}
    aria-pressed=${isPressed ?? nothing}
    @click=${act}
  >
    ${icon(name)} ${label}
  </button>`;
}

export function sudokuPad(
  { sheet, own, helpAllowed }: SudokuView,
  { isPencilling, enter, play, togglePencil, showMore }: PadActions,
): TemplateResult {
  const { undoable, redoable } = own.history;
  return html`<div class="sudoku-pad ${isPencilling ? 'pencilling' : ''}">
    <div class="digits">
      ${DIGITS.map((digit) => digitKey(sheet.digits, digit, enter))}
      ${tool('erase', msg('Erase'), () => enter(0))}
    </div>
    <div class="tools">
      ${tool('pencil', msg('Pencil'), togglePencil, { isPressed: isPencilling })}
      ${tool('undo', msg('Undo'), () => play({ undo: true }), { isOff: undoable === 0 })}
      ${tool('redo', msg('Redo'), () => play({ redo: true }), { isOff: redoable === 0 })}
      ${tool('dots', msg('Fill marks'), () => play({ fillMarks: true }))}
      ${helpAllowed ? tool('bulb', msg('Hint'), () => play({ hint: 'next' }), { isOff: own.hint !== null }) : nothing}
      ${tool('menu', msg('More'), showMore)}
    </div>
  </div>`;
}
