import './import.ts';
import './page.css';
import './saved-puzzles.ts';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { NamedGrid } from '../../../../shared/games/sudoku/files/collection.ts';
import { DIGITS, type Grid } from '../../../../shared/games/sudoku/grid.ts';
import { keyList } from '../../../input/key-list.ts';
import { currentQuery } from '../../../router.ts';
import { askToSave } from '../../../saves/save-dialog.ts';
import { AsyncAction } from '../../../ui/async-action.ts';
import { icon } from '../../../ui/icons.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { ARROWS, Draft, EMPTY_GRID } from './draft.ts';
import { editorGrid } from './grid.ts';
import type { PuzzleImport } from './import.ts';
import { playPuzzle, savePuzzle } from './library.ts';
import type { SavedPuzzles } from './saved-puzzles.ts';
import { editorPath, LINK_PARAMETER, sharePuzzle } from './sharing.ts';
import { differingCells, Inspection } from './verdict.ts';

/** Browsers refuse an address that changes with every key. */
const ADDRESS_DELAY_MS = 150;

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Space leaves a blank, but would press a clicked button again. One reached by Tab keeps the focus. */
function releaseButton({ target, detail: clicks }: MouseEvent): void {
  if (clicks > 0 && target instanceof Element) target.closest('button')?.blur();
}

@customElement('gh-sudoku-editor')
export class SudokuEditor extends LightElement {
  @query('gh-sudoku-import') private importer!: PuzzleImport;
  @query('gh-sudoku-puzzles') private savedPuzzles!: SavedPuzzles;
  @state() private savedGrid: Grid | undefined;

  private readonly draft = new Draft();
  private readonly inspection = new Inspection(this);
  private readonly action = new AsyncAction(this);
  private listening: AbortController | undefined;
  private addressTimer: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    this.addEventListener('click', releaseButton, { signal });
    window.addEventListener('keydown', this.press.bind(this), { signal });
    window.addEventListener('paste', this.paste.bind(this), { signal });
    window.addEventListener('dragover', this.drop.bind(this), { signal });
    window.addEventListener('drop', this.drop.bind(this), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    clearTimeout(this.addressTimer);
  }

  override render(): TemplateResult {
    const { grid, cursor } = this.draft;
    const differing = differingCells(this.inspection.finding);
    const choose = (cell: number): void => this.edit(() => (this.draft.cursor = cell));
    return html`<div class="editor-board">${editorGrid({ grid, cursor, differing, choose })}</div>
      <div class="stack editor-panel">
        ${this.inspection.render()} ${this.renderPad()} ${this.renderActions()}
        ${keyList([
          [msg('Move'), Object.keys(ARROWS)],
          [msg('Enter a digit'), ['1–9']],
          [msg('Leave a blank'), ['0', 'Space']],
          [msg('Erase'), ['Backspace']],
        ])}
      </div>
      <div class="stack editor-library">
        <gh-sudoku-import .grid=${grid} .open=${this.open}></gh-sudoku-import>
        <gh-sudoku-puzzles
          .grid=${grid}
          .open=${this.open}
          .deleted=${this.deleted}
        ></gh-sudoku-puzzles>
      </div>`;
  }

  protected override firstUpdated(): void {
    const linked = currentQuery().get(LINK_PARAMETER);
    if (linked !== null) void this.importer.readLink(linked);
  }

  private renderPad(): TemplateResult {
    const { draft } = this;
    return html`<div class="editor-pad">
      ${DIGITS.map((digit) => html`<button class="button digit" @click=${() => this.edit(() => draft.type(digit))}>${digit}</button>`)}
      <button
        class="button erase"
        aria-label=${msg('Erase')}
        title=${msg('Erase')}
        @click=${() => this.edit(() => draft.erase())}
      >
        ${icon('erase')}
      </button>
    </div>`;
  }

  private renderActions(): TemplateResult {
    const { draft, action } = this;
    const { grid } = draft;
    const isOff = this.inspection.finding.kind !== 'one' || action.isBusy;
    const isEmpty = grid === EMPTY_GRID;
    return html`<div class="row even">
        <button
          class="button small"
          ?disabled=${!draft.canUndo}
          @click=${() => this.edit(() => draft.undo())}
        >
          ${msg('Undo')}
        </button>
        <button
          class="button small"
          ?disabled=${isEmpty}
          @click=${() => this.edit(() => draft.open(EMPTY_GRID))}
        >
          ${msg('Clear')}
        </button>
        <button
          class="button small"
          ?disabled=${isEmpty}
          @click=${() => action.run(() => sharePuzzle(grid))}
        >
          ${msg('Share')}
        </button>
      </div>
      <div class="row even">
        <button
          class="button primary"
          ?disabled=${isOff}
          @click=${() => action.run(() => playPuzzle(grid, 'alone'))}
        >
          ${msg('Play')}
        </button>
        <button
          class="button"
          ?disabled=${isOff}
          @click=${() => action.run(() => playPuzzle(grid, 'together'))}
        >
          ${msg('Race')}
        </button>
        <button class="button" ?disabled=${isOff} @click=${this.save}>${msg('Save…')}</button>
      </div>
      ${action.renderError()}
      <p class="ok" role="status" ?hidden=${grid !== this.savedGrid}>
        ${msg(str`Saved as “${draft.name}”.`)}
      </p>`;
  }

  /** The address follows the grid, so that a reload or the way back from a match loses nothing. */
  private edit(change: () => unknown): void {
    change();
    this.inspection.follow(this.draft.grid);
    this.requestUpdate();
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => {
      history.replaceState(null, '', editorPath(this.draft.grid));
    }, ADDRESS_DELAY_MS);
  }

  private readonly open = ({ grid, name }: NamedGrid): void => {
    this.savedGrid = undefined;
    this.edit(() => this.draft.open(grid, name));
    this.querySelector('.editor-board')?.scrollIntoView({ block: 'nearest' });
  };

  private readonly deleted = (grid: Grid): void => {
    if (grid === this.savedGrid) this.savedGrid = undefined;
  };

  private async save(): Promise<void> {
    const { grid } = this.draft;
    const name = await askToSave({
      title: msg('Save this puzzle'),
      text: msg('It joins your puzzles, to play, race or share later.'),
      name: this.draft.name,
      save: (naming) => savePuzzle(grid, naming),
    });
    if (!name) return;
    this.savedGrid = grid;
    this.draft.name = name;
    this.requestUpdate();
    await this.savedPuzzles.refresh();
  }

  private press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (isWithin(event, 'input, textarea') || document.querySelector('dialog')) return;
    if (key === ' ' && isWithin(event, 'button')) return;
    if ((ctrlKey || metaKey) && key === 'z') this.draft.undo();
    else if (ctrlKey || metaKey || altKey || !this.draft.press(event)) return;
    event.preventDefault();
    this.edit(() =>
      this.querySelectorAll<HTMLElement>('[role=gridcell]')[this.draft.cursor].focus(),
    );
  }

  /** A paste anywhere is an import, unless it adds to something that is being typed. */
  private paste(event: ClipboardEvent): void {
    const { target, clipboardData } = event;
    const isMending =
      target instanceof HTMLTextAreaElement &&
      target.selectionEnd - target.selectionStart < target.value.length;
    if (isMending || isWithin(event, 'input') || document.querySelector('dialog')) return;
    const [text, file] = [clipboardData?.getData('text'), clipboardData?.files.item(0)];
    event.preventDefault();
    // A spreadsheet offers a picture of the cells as well as their text.
    if (text) void this.importer.readText(text);
    else if (file) void this.importer.readFile(file);
  }

  private drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files.item(0);
    if (event.type === 'drop' && file) void this.importer.readFile(file);
  }
}

export default (): TemplateResult => html`<gh-sudoku-editor></gh-sudoku-editor>`;
