import type { SudokuInput } from '../../../shared/games/sudoku/schemas.ts';
import './pad.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { DIGITS, type Grid } from '../../../shared/games/sudoku/grid.ts';
import { COLOURS } from '../../../shared/games/sudoku/notes.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { colourName } from './colours.ts';
import { isOn } from './settings.ts';
import type { Tool } from './tools.ts';

interface PadActions {
  tool: Tool;
  /** Digit 0 erases. */
  enter: (digit: number) => void;
  play: (input: SudokuInput) => void;
  /** The same tool again goes back to digits. */
  toggleTool: (tool: Tool) => void;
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

function colourKey(colour: number, enter: PadActions['enter']): TemplateResult {
  if (!COLOURS.includes(colour)) return html`<span></span>`;
  return html`<button
    class="pad-button digit sudoku-swatch"
    data-colour=${colour}
    aria-label=${colourName(colour)}
    @click=${() => enter(colour)}
  >
    ${colour}
  </button>`;
}

function toolPicker({ tool: chosen, toggleTool }: PadActions): TemplateResult {
  const tools: [Tool, string][] = [
    ['digit', msg('Digit')],
    ['corner', msg('Corner')],
    ['centre', msg('Centre', { id: 'centre-mark' })],
    ['colour', msg('Colour')],
  ];
  return html`<div class="picker sudoku-tools" role="group" aria-label=${msg('What a key writes')}>
    ${tools.map(([each, label]) => html`<button aria-pressed=${each === chosen} @click=${() => toggleTool(each)}>${label}</button>`)}
  </div>`;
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
  actions: PadActions,
): TemplateResult {
  const { tool: chosen, enter, play, toggleTool, showMore } = actions;
  const isPencilling = chosen === 'centre' || chosen === 'corner';
  const { undoable, redoable } = own.history;
  return html`${isOn('tools') ? toolPicker(actions) : nothing}
    <div class="sudoku-pad ${isPencilling ? 'pencilling' : ''}">
      <div class="digits">
        ${DIGITS.map((digit) => (chosen === 'colour' ? colourKey(digit, enter) : digitKey(sheet.digits, digit, enter)))}
        ${tool('erase', msg('Erase'), () => enter(0))}
      </div>
      <div class="tools">
        ${tool('pencil', msg('Pencil'), () => toggleTool('centre'), { isPressed: chosen === 'centre' })}
        ${tool('undo', msg('Undo'), () => play({ undo: true }), { isOff: undoable === 0 })}
        ${tool('redo', msg('Redo'), () => play({ redo: true }), { isOff: redoable === 0 })}
        ${tool('dots', msg('Fill marks'), () => play({ fillMarks: true }))}
        ${helpAllowed ? tool('bulb', msg('Hint'), () => play({ hint: 'next' }), { isOff: own.hint !== null }) : nothing}
        ${tool('menu', msg('More'), showMore)}
      </div>
    </div>`;
}
