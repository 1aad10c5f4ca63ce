import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import {
  readCollection,
  type NamedGrid,
} from '../../../../shared/games/sudoku/files/collection.ts';
import { checkPuzzleFileSize } from '../../../../shared/games/sudoku/files/read.ts';
import { CELLS, countBlanks, type Grid } from '../../../../shared/games/sudoku/grid.ts';
import { formatNumber } from '../../../locales/format.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { sectionHead } from '../../../ui/notices.ts';
import { thumbnail } from './grid.ts';
import { explainReadError } from './read-errors.ts';

const PAGE_ROWS = 5;
/** The page does nothing else while it reads. */
const MAX_MIB = 1;
const LINK = /^\s*https?:\/\/\S+\s*$/i;

/** Reads pasted text, a file or a link, and lets the player pick from a collection. */
@customElement('gh-sudoku-import')
export class PuzzleImport extends LightElement {
  /** The editor's grid, whose row in a collection is marked. */
  @property() grid: Grid = '';
  @property({ attribute: false }) open!: (puzzle: NamedGrid) => void;
  @state() private puzzles: ReturnType<typeof readCollection> = [];
  /** The index of the puzzle that the list is turned to. */
  @state() private place = 0;
  @state() private failure: { error: unknown; isLink: boolean } | undefined;
  @query('textarea') private field!: HTMLTextAreaElement;
  @query('[type=file]') private chooser!: HTMLInputElement;

  /** The text stays in the field, so that a slip in it can be put right. */
  async readText(text: string): Promise<void> {
    this.field.value = text;
    await this.read(() => text, LINK.test(text));
  }

  /** For the part of this page's own address that holds a puzzle. */
  readLink(cells: string): Promise<void> {
    return this.read(() => cells, true);
  }

  readFile(file: File): Promise<void> {
    return this.read(async () => {
      checkPuzzleFileSize(file.size, MAX_MIB);
      return legacyHookDecode(await file.arrayBuffer());
    }, false);
  }

  override render(): TemplateResult {
    const { failure } = this;
    return html`<section class="stack" aria-label=${msg('Import')}>
      ${sectionHead(msg('Import'))}
      <textarea
        class="field"
        rows="3"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${msg('Puzzle text or link')}
        placeholder=${msg('Paste a puzzle, a collection or a link')}
      ></textarea>
      <div class="row even">
        <button class="button" @click=${() => this.readText(this.field.value)}>
          ${msg('Read text')}
        </button>
        <button class="button" @click=${() => this.chooser.click()}>${msg('Open a file…')}</button>
        <input type="file" hidden @change=${this.takeFile} />
      </div>
      <div class="stack import-outcome" ?hidden=${!failure && this.puzzles.length < 2}>
        ${failure ? html`<p class="danger" role="alert">${explainReadError(failure.error, failure.isLink)}</p>` : nothing}
        ${this.puzzles.length > 1 ? this.renderCollection() : nothing}
      </div>
    </section>`;
  }

  private renderCollection(): TemplateResult {
    const { puzzles, place } = this;
    const first = place - (place % PAGE_ROWS);
    return html`<div class="row">
        <b class="push" role="status">${msg(str`${formatNumber(puzzles.length)} puzzles`)}</b>
        <label class="row muted">
          ${msg('Go to')}
          <input
            class="field"
            type="number"
            min="1"
            max=${puzzles.length}
            @input=${this.turnTo}
            @keydown=${this.openOnEnter}
          />
        </label>
      </div>
      <ul class="rows">
        ${puzzles.slice(first, first + PAGE_ROWS).map((_, row) => this.renderRow(first + row))}
      </ul>
      <div class="row even" ?hidden=${puzzles.length <= PAGE_ROWS}>
        <button
          class="button small"
          ?disabled=${first === 0}
          @click=${() => (this.place = first - PAGE_ROWS)}
        >
          ${msg('Previous')}
        </button>
        <button
          class="button small"
          ?disabled=${first + PAGE_ROWS >= puzzles.length}
          @click=${() => (this.place = first + PAGE_ROWS)}
        >
          ${msg('Next')}
        </button>
      </div>`;
  }

  private renderRow(index: number): TemplateResult {
    const puzzle = this.puzzles[index];
    const { grid, name, line } = puzzle;
    const [number, givens] = [formatNumber(index + 1), CELLS.length - countBlanks(grid)];
    return html`<li>
      <button
        class="puzzle-row"
        aria-current=${grid === this.grid}
        @click=${() => this.open(puzzle)}
      >
        ${thumbnail(grid)}
        <span>
          <bdi class="name">${name || msg(str`Puzzle ${number}`)}</bdi>
          <span class="caption">${msg(str`Line ${line} · ${givens} givens`)}</span>
        </span>
      </button>
    </li>`;
  }

  private turnTo({ target }: Event & { target: HTMLInputElement }): void {
    const number = Math.floor(target.valueAsNumber);
    if (number >= 1) this.place = Math.min(number, this.puzzles.length) - 1;
  }

  private openOnEnter({ key }: KeyboardEvent): void {
    if (key === 'Enter') this.open(this.puzzles[this.place]);
  }

  private async takeFile(): Promise<void> {
    const file = this.chooser.files?.item(0);
    if (file) await this.readFile(file);
    // Otherwise the same file, once put right, could not be chosen again.
    this.chooser.value = '';
  }

  private async read(textOf: () => string | Promise<string>, isLink: boolean): Promise<void> {
    this.failure = undefined;
    this.puzzles = [];
    this.place = 0;
    try {
      const text = await textOf();
      checkPuzzleFileSize(text.length, MAX_MIB);
      this.puzzles = readCollection(text);
    } catch (error) {
      this.failure = { error, isLink };
    }
    await this.updateComplete;
    if (this.puzzles.length === 1) this.open(this.puzzles[0]);
    else this.querySelector('.import-outcome')?.scrollIntoView({ block: 'nearest' });
  }
}
