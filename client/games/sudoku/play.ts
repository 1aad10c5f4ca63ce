import '../../components/pad.css';
import './play.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { SudokuInput, SudokuView } from '../../../shared/games/sudoku/game.ts';
import {
  BLANK,
  CELLS,
  clashes,
  countBlanks,
  DIGITS,
  type Grid,
} from '../../../shared/games/sudoku/grid.ts';
import { isOpen } from '../../../shared/games/sudoku/sheet.ts';
import { positionOf, step } from '../../../shared/grid.ts';
import { confirmed } from '../../components/dialogs.ts';
import { clockFace } from '../../components/hud.ts';
import { icon } from '../../components/icons.ts';
import { PlayElement, type Parts } from '../../components/play-element.ts';
import { raceStandings, type Lane } from '../../components/race-standings.ts';
import type { Control } from '../../input/held-controls.ts';
import { steering } from '../../input/steering.ts';
import { getLocale } from '../../locales/locale.ts';
import type { Scene } from '../../net/room-connection.ts';
import { readPreference, writePreference } from '../../preferences.ts';
import { sudokuBoard, sudokuLegend } from './board.ts';

const COUNTING = 'sudoku.click-to-count';
const ERASE_KEYS = ['Digit0', 'Numpad0', 'Backspace', 'Delete'];

function lanesOf({ givens, progress }: SudokuView): Lane[] {
  const total = countBlanks(givens);
  return progress.map(({ filled, finishTick, out }) => ({
    left: total - filled,
    total,
    finishTick,
    isOut: out,
  }));
}

@customElement('gh-sudoku-play')
export class SudokuPlay extends PlayElement<SudokuInput, SudokuView> {
  protected readonly controls: Control[] = [
    ...steering(
      (direction) => {
        const [x, y] = step(positionOf(this.cursor, 9), direction);
        this.moveCursor(((y + 9) % 9) * 9 + ((x + 9) % 9));
      },
      { delayMs: 300, everyMs: 70 },
    ).values(),
    ...DIGITS.map((digit) => ({
      keys: [`Digit${digit}`, `Numpad${digit}`],
      act: this.enter.bind(this, digit),
    })),
    { keys: ERASE_KEYS, act: this.enter.bind(this, 0) },
  ];
  private chosenCell: number | undefined;
  private countsClicks = readPreference(COUNTING) === 'on';
  /** The grid on which Finish was last pressed. Its answer shows until the grid changes. */
  private checkedGrid: Grid | undefined;

  protected parts({ view, tick }: Scene<SudokuView>): Parts {
    const { givens, sheet } = view;
    const canPlay = this.seat !== null && isOpen(sheet);
    const cursor = canPlay ? this.cursor : null;
    const board = (): TemplateResult =>
      sudokuBoard({ givens, sheet, cursor, onClick: this.clickCell.bind(this) });
    const remarks = {
      solved: msg('You solved the puzzle.'),
      revealed: msg('The answer is shown.'),
    };
    return {
      aspect: 1,
      board: html`${guard([sheet.digits, sheet.status, cursor, getLocale()], board)}`,
      stats: [
        { label: msg('Time'), value: clockFace((sheet.endTick ?? tick) - sheet.startTick, false) },
        ...(this.seat === null
          ? []
          : [{ label: msg('Cells left'), value: countBlanks(sheet.digits) }]),
      ],
      actions: canPlay ? this.renderActions(view) : nothing,
      pad: this.renderPad(),
      keepsPad: true,
      standings: this.hasCompany
        ? raceStandings(this.context.connection, lanesOf(view), msg('Cells left'))
        : undefined,
      extra: this.renderExtra(),
      remark:
        sheet.status === 'solved' || sheet.status === 'revealed'
          ? remarks[sheet.status]
          : undefined,
    };
  }

  private get cursor(): number {
    return this.chosenCell ?? Math.max(0, this.scene?.view.givens.indexOf(BLANK) ?? 0);
  }

  private renderActions({ helpAllowed, sheet }: SudokuView): TemplateResult {
    return html`<button class="button" @click=${() => (this.checkedGrid = sheet.digits)}>
        ${msg('Finish')}
      </button>
      ${
        helpAllowed
          ? html`<button class="button" @click=${this.restart}>${msg('Restart')}</button>
              <button class="button" @click=${this.showAnswer}>${msg('Show answer')}</button>`
          : nothing
      }

      <p class="sudoku-verdict" role="status">
        ${this.checkedGrid === sheet.digits ? verdictOn(sheet.digits) : ''}
      </p>`;
  }

  private renderPad(): TemplateResult {
    return html`<div class="sudoku-pad">
      ${DIGITS.map((digit) => html`<button class="pad-button" @click=${() => this.enter(digit)}>${digit}</button>`)}
      <button class="pad-button erase" aria-label=${msg('Erase')} @click=${() => this.enter(0)}>
        ${icon('erase')}
      </button>
    </div>`;
  }

  private renderExtra(): TemplateResult {
    return html`<div class="stack">
      <label class="check">
        <input type="checkbox" .checked=${this.countsClicks} @change=${this.toggleCounting} />
        ${msg('Click to count up, right-click down')}
      </label>
      ${this.hasCompany ? nothing : sudokuLegend()}
    </div>`;
  }

  private toggleCounting(): void {
    this.countsClicks = !this.countsClicks;
    writePreference(COUNTING, this.countsClicks ? 'on' : 'off');
  }

  private moveCursor(cell: number): void {
    this.chosenCell = cell;
    this.querySelectorAll<HTMLElement>('[role=gridcell]')[cell].focus({ preventScroll: true });
  }

  private enter(digit: number): void {
    this.play({ place: { cell: this.cursor, digit } });
  }

  private clickCell(cell: number, turn: 1 | -1, event: MouseEvent): void {
    this.moveCursor(cell);
    if (!this.countsClicks) return;
    event.preventDefault();
    const digit = Number(this.scene?.view.sheet.digits[cell]) || 0;
    this.enter((digit + turn + 10) % 10);
  }

  private async restart(): Promise<void> {
    const text = msg('Your digits and the clock are cleared. The run is then unranked.');
    if (await confirmed(msg('Restart this puzzle?'), text, msg('Restart')))
      this.play({ restart: true });
  }

  private async showAnswer(): Promise<void> {
    const text = msg('The rest is filled in and the clock stops. You will get no time.');
    if (await confirmed(msg('Show the answer?'), text, msg('Show answer')))
      this.play({ showAnswer: true });
  }
}

function verdictOn(grid: Grid): string {
  const clashing = CELLS.filter((cell) => clashes(grid, cell)).length;
  return msg(str`Not yet. Empty cells: ${countBlanks(grid)}. Clashing cells: ${clashing}.`);
}
