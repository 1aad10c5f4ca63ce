import type { SudokuInput } from '../../../shared/games/sudoku/schemas.ts';
import { controlsButton } from '../controls-button.ts';
import './play.css';
import './print.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { BLANK, CELLS, countBlanks, DIGITS, type Grid } from '../../../shared/games/sudoku/grid.ts';
import { hasCornerMark } from '../../../shared/games/sudoku/notes.ts';
import { canWork, type SeatState } from '../../../shared/games/sudoku/seat.ts';
import type { SudokuView } from '../../../shared/games/sudoku/view.ts';
import type { Direction } from '../../../shared/grid.ts';
import { clockFace, type Stat } from '../../board/hud.ts';
import type { GameContent } from '../../board/play-context.ts';
import { PlayElement } from '../../board/play-element.ts';
import type { Control } from '../../input/held-controls.ts';
import { steering } from '../../input/steering.ts';
import { getLocale } from '../../locales/locale.ts';
import type { Scene } from '../../net/match-source.ts';
import { cellBeside, sudokuBoard } from './board.ts';
import { Chords } from './chords.ts';
import { bindings } from './commands.ts';
import { hintCard, HintWords } from './hints/hint-card.ts';
import { Narrator } from './narrator.ts';
import { sudokuPad } from './pad.ts';
import { Selection } from './selection.ts';
import { isOn, setOn } from './settings.ts';
import { moreDialog, sheetButtons, verdictOn, type SheetActions } from './sheet-actions.ts';
import { doneOf, sudokuStandings, teamOf } from './team.ts';
import { inputsFor, type Tool } from './tools.ts';

function remarkOn({ sheet, own, isShared }: SudokuView): string | undefined {
  if (own.hasResigned) return undefined;
  if (sheet.status === 'revealed') return msg('The answer is shown.');
  if (sheet.status === 'open') return undefined;
  return isShared ? msg('The puzzle is solved.') : msg('You solved the puzzle.');
}

/** Where a replayed player is. Only co-op records cursors, so a race goes by the latest move. */
function lastCellOf({ cursor, history }: SeatState): number | undefined {
  const move = history.undoable > 0 ? history.moves.at(history.at - 1) : null;
  return cursor ?? (move?.entries.at(0) ?? move?.notes.at(0))?.[0];
}

@customElement('gh-sudoku-play')
export class SudokuPlay extends PlayElement<SudokuInput, SudokuView> {
  private readonly solvingControls: Control[] = [
    ...steering(bindings, (direction, { shift }) => this.stepCursor(direction, shift), {
      delayMs: 300,
      everyMs: 70,
    }).values(),
    ...DIGITS.map((digit) =>
      bindings.control(`digit${digit}`, ({ shift }) =>
        this.enter(digit, shift ? 'centre' : this.tool),
      ),
    ),
    bindings.control('erase', () => this.enter(0)),
    bindings.control('pencil', () => this.toggleTool('centre')),
    bindings.control('corner', () => this.toggleTool('corner')),
    bindings.control('colour', () => this.toggleTool('colour')),
    bindings.control('fillMarks', () => this.play({ fillMarks: true })),
    bindings.control('hint', () => this.play({ hint: 'next' })),
  ];
  private readonly dismissal: Control = {
    keys: ['Escape'],
    act: () =>
      this.scene?.view.own.hint ? this.play({ hint: 'dismiss' }) : this.selection.clear(),
  };
  private readonly hintWords = new HintWords(this, () => Boolean(this.scene?.view.own.hint));
  private readonly narrator = new Narrator();
  private chosenCell: number | undefined;
  private readonly selection = new Selection({
    get: () => this.cursor,
    set: (cell) => this.moveCursor(cell),
  });
  private tool: Tool = 'digit';
  @state() private showsMore = false;
  /** The grid on which Finish was last pressed. Its answer shows until the grid changes. */
  private checkedGrid: Grid | undefined;

  constructor() {
    super();
    new Chords(this, {
      undo: () => this.play({ undo: true }),
      redo: () => this.play({ redo: true }),
      selectAll: () => this.selection.add(...CELLS),
      mark: (digit) => this.enter(digit, 'centre'),
      markCorner: (digit) => this.enter(digit, 'corner'),
      extend: (direction) => this.stepCursor(direction, true),
    });
  }

  protected get controls(): Control[] {
    const hasSomethingOpen = Boolean(this.scene?.view.own.hint) || this.selection.cells.length > 0;
    return hasSomethingOpen && this.scene?.state === 'running'
      ? [this.dismissal, ...this.solvingControls]
      : this.solvingControls;
  }

  protected content({ view, tick, state }: Scene<SudokuView>): GameContent {
    const { sheet, own } = view;
    const canPlay = this.seat !== null && canWork(sheet, own) && state !== 'over';
    const hint = state === 'paused' ? null : own.hint;
    return {
      aspect: 1,
      // In a race, any digit would be given away, and the givens alone show nothing.
      board: this.isBig && !view.isShared ? undefined : this.renderBoard(view, canPlay),
      stats: this.statsOf(view, tick),
      actions: [
        canPlay && !hint ? this.renderActions(view) : nothing,
        canPlay && hint
          ? guard([hint, this.hintWords.task.status, getLocale()], () =>
              hintCard(hint, this.hintWords, (wish) => this.play({ hint: wish })),
            )
          : nothing,
      ],
      pad: canPlay ? this.renderPad(view) : html``,
      keepsPad: true,
      standings: () => sudokuStandings(this.context, view),
      done: this.seat === null ? undefined : doneOf(this.context, view, this.seat),
      remark: remarkOn(view),
      narration: canPlay ? this.narrator.follow(view) : '',
      sounds: { place: own.history.at, win: Number(sheet.status === 'solved') },
    };
  }

  override render(): TemplateResult {
    return html`${super.render()} ${this.renderMore()}`;
  }

  private get cursor(): number {
    const view = this.scene?.view;
    const chosenCell = this.context.live ? this.chosenCell : view && lastCellOf(view.own);
    return chosenCell ?? view?.own.cursor ?? Math.max(0, view?.givens.indexOf(BLANK) ?? 0);
  }

  private statsOf({ sheet, isShared }: SudokuView, tick: number): Stat[] {
    const stats: Stat[] = [
      { label: msg('Time'), value: clockFace((sheet.endTick ?? tick) - sheet.startTick, false) },
    ];
    if (this.seat !== null || isShared)
      stats.push({ label: msg('Cells left'), value: countBlanks(sheet.digits) });
    if (sheet.hintsTaken > 0) stats.push({ label: msg('Hints'), value: sheet.hintsTaken });
    return stats;
  }

  private renderBoard(view: SudokuView, canPlay: boolean): TemplateResult {
    const { givens, sheet, own } = view;
    const [cursor, hint] = canPlay ? [this.cursor, own.hint] : [null, null];
    const team = teamOf(this.context, view);
    const cursors = team.map((mate) => mate.cursor).join();
    const selected = canPlay ? this.selection.cells : undefined;
    const hasCorners = (canPlay && isOn('tools')) || sheet.notes.some(hasCornerMark);
    const settings = [getLocale(), hasCorners, isOn('tint-givens'), isOn('show-clashes')].join();
    const board = (): TemplateResult =>
      sudokuBoard({
        ...{ givens, sheet, cursor, selected, hasCorners, hint, team },
        onClick: this.clickCell.bind(this),
        onPress: canPlay ? this.selection.press : undefined,
      });
    return html`${guard(
      [
        sheet.digits,
        sheet.notes,
        sheet.authors,
        sheet.status,
        hint,
        cursor,
        selected,
        cursors,
        settings,
      ],
      board,
    )}`;
  }

  private renderActions(view: SudokuView): TemplateResult {
    const { digits } = view.sheet;
    return html`<div class="sudoku-actions">${sheetButtons(this.sheetActions(view))}</div>
      <p class="sudoku-verdict" role="status">
        ${this.checkedGrid === digits ? verdictOn(digits) : ''}
        ${this.selection.isAdding ? html`<span class="sudoku-adding">${msg('Tap more cells, and then a key.')}</span>` : ''}
      </p>`;
  }

  private renderMore(): TemplateResult | undefined {
    const { scene, context } = this;
    if (!this.showsMore || !scene || !context.live || scene.state === 'over') return undefined;
    const close = (): void => {
      this.showsMore = false;
    };
    return moreDialog(
      this.sheetActions(scene.view),
      [controlsButton({ bindings }), context.live.nextGame()],
      close,
    );
  }

  private renderPad(view: SudokuView): TemplateResult {
    return sudokuPad(view, {
      tool: this.tool,
      enter: (digit) => this.enter(digit),
      play: (input) => this.play(input),
      toggleTool: (tool) => this.toggleTool(tool),
      showMore: () => (this.showsMore = true),
    });
  }

  private sheetActions(view: SudokuView): SheetActions {
    return {
      view,
      play: (input) => this.play(input),
      finish: () => (this.checkedGrid = this.scene?.view.sheet.digits),
      redraw: () => {
        if (!isOn('tools')) this.tool = 'digit';
        this.requestUpdate();
      },
    };
  }

  private toggleTool(tool: Tool): void {
    if (tool === 'corner' || tool === 'colour') setOn('tools', true);
    this.tool = tool === this.tool ? 'digit' : tool;
  }

  private stepCursor(direction: Direction, selects: boolean): void {
    const cell = cellBeside(this.cursor, direction);
    if (selects) this.selection.add(cell);
    else this.selection.clear();
    this.moveCursor(cell);
  }

  private moveCursor(cell: number): void {
    this.chosenCell = cell;
    this.querySelectorAll<HTMLElement>('[role=gridcell]')[cell].focus({ preventScroll: true });
    if (this.scene?.view.isShared && this.scene.view.own.cursor !== cell)
      this.play({ cursor: cell });
  }

  private enter(digit: number, tool = this.tool): void {
    const own = this.scene?.view.own;
    for (const input of own ? inputsFor(own, this.selection.take(), tool, digit) : [])
      this.play(input);
  }

  private clickCell(cell: number, turn: 1 | -1, event: MouseEvent): void {
    if (this.selection.click(cell, event)) {
      event.preventDefault();
      return;
    }
    this.moveCursor(cell);
    if (!isOn('click-to-count') || this.tool !== 'digit') return;
    event.preventDefault();
    const digit = Number(this.scene?.view.sheet.digits[cell]) || 0;
    this.enter((digit + turn + 10) % 10);
  }
}
