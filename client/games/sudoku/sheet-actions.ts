import type { SudokuInput } from '../../../shared/games/sudoku/schemas.ts';
import '../../ui/modal-dialog.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { CELLS, clashes, countBlanks, type Grid } from '../../../shared/games/sudoku/grid.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import { confirmed } from '../../ui/dialogs.ts';
import { refusedByWeChat } from '../../ui/wechat.ts';
import { sudokuLegend } from './board.ts';
import { settingSwitches } from './settings.ts';

// What is done to the whole sheet, and seldom.

export interface SheetActions {
  view: SudokuView;
  play: (input: SudokuInput) => void;
  finish: () => void;
  redraw: () => void;
}

export function verdictOn(grid: Grid): string {
  const clashing = CELLS.filter((cell) => clashes(grid, cell)).length;
  return msg(str`Not yet. Empty cells: ${countBlanks(grid)}. Clashing cells: ${clashing}.`);
}

async function restart({ view, play }: SheetActions): Promise<void> {
  const text = view.isShared
    ? msg('Everyone’s digits and marks, and the clock, are cleared.')
    : view.keepsClock
      ? msg('Your digits are cleared, and the clock runs on. This counts as help.')
      : msg('Your digits and the clock are cleared. The run is then unranked.');
  if (await confirmed(msg('Restart this puzzle?'), text, msg('Restart'))) play({ restart: true });
}

async function showAnswer({ view, play }: SheetActions): Promise<void> {
  const text = view.isShared
    ? msg('The rest is filled in, and the match ends for everyone without a time.')
    : msg('The rest is filled in and the clock stops. You will get no time.');
  if (await confirmed(msg('Show the answer?'), text, msg('Show answer')))
    play({ showAnswer: true });
}

export function sheetButtons(actions: SheetActions): TemplateResult {
  return html`<button class="button" @click=${actions.finish}>${msg('Finish')}</button> ${
      actions.view.helpAllowed
        ? html`<button class="button" @click=${() => restart(actions)}>${msg('Restart')}</button>
            <button class="button" @click=${() => showAnswer(actions)}>
              ${msg('Show answer')}
            </button>`
        : nothing
    }`;
}

function printButton(): TemplateResult {
  const print = (): void => {
    if (!refusedByWeChat()) window.print();
  };
  return html`<button class="button" @click=${print}>${msg('Print')}</button>`;
}

/** `others` is what else a large screen has beside the board. */
export function moreDialog(
  actions: SheetActions,
  others: unknown,
  onClose: () => void,
): TemplateResult {
  return html`<gh-modal-dialog
    .heading=${msg('More')}
    .content=${html`<form method="dialog" class="sudoku-more">
        ${sheetButtons(actions)} ${printButton()}
      </form>
      <div>${settingSwitches(actions.redraw)}</div>
      ${others}
      <details class="sudoku-key">
        <summary>${msg('What the colours mean')}</summary>
        ${sudokuLegend()}
      </details>`}
    .onClose=${onClose}
  ></gh-modal-dialog>`;
}
