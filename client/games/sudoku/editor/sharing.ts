import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { writeCollection, type NamedGrid } from '../../../../shared/games/sudoku/collection.ts';
import { BLANK, type Grid } from '../../../../shared/games/sudoku/grid.ts';
import { showDialog } from '../../../components/dialogs.ts';
import { icon } from '../../../components/icons.ts';
import { LightElement } from '../../../components/light-element.ts';
import { openSession } from '../../../net/session.ts';
import { EMPTY_GRID } from './draft.ts';

export const LINK_PARAMETER = 'puzzle';

/** Blanks are zeros, because chat programs leave the dots at the end of a link out of it. */
export function editorPath(grid: Grid): string {
  const query = grid === EMPTY_GRID ? '' : `?${LINK_PARAMETER}=${grid.replaceAll(BLANK, '0')}`;
  return `sudoku/editor${query}`;
}

export function exportPuzzles(puzzles: NamedGrid[], fileName: string): void {
  // Without the byte-order mark, spreadsheets misread names in other scripts.
  const text = `\uFEFF${writeCollection(puzzles)}`;
  const link = document.createElement('a');
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = `${fileName}.txt`;
  link.click();
}

export async function sharePuzzle(grid: Grid): Promise<void> {
  const { publicUrl } = await openSession();
  const link = new URL(editorPath(grid), publicUrl ?? document.baseURI).href;
  await showDialog(
    msg('Share this puzzle'),
    (dialog) =>
      html`<gh-puzzle-link class="stack" .link=${link} .dialog=${dialog}></gh-puzzle-link>`,
  );
}

@customElement('gh-puzzle-link')
export class PuzzleLink extends LightElement {
  @property() link = '';
  @property({ attribute: false }) dialog!: HTMLDialogElement;
  @state() private copying: 'idle' | 'done' | 'by-hand' = 'idle';
  @query('input') private field!: HTMLInputElement;

  override render(): TemplateResult {
    const text =
      this.copying === 'by-hand'
        ? msg('The link is selected; copy it from there.')
        : msg('The link holds the whole puzzle, and opens it in the editor.');
    return html`<p class="muted" role="status">${text}</p>
      <input
        class="field"
        readonly
        aria-label=${msg('Link to the puzzle')}
        .value=${this.link}
        @focus=${() => this.field.select()}
      />
      <div class="row even">
        <button class="button" @click=${() => this.dialog.close()}>${msg('Close')}</button>
        <button class="button solid" @click=${this.copy}>
          ${this.copying === 'done' ? [icon('check'), msg('Copied')] : [icon('copy'), msg('Copy link')]}
        </button>
      </div>`;
  }

  protected override firstUpdated(): void {
    this.field.focus();
  }

  private copy(): void {
    this.field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clipboard API needs HTTPS, which a LAN address lacks
    this.copying = document.execCommand('copy') ? 'done' : 'by-hand';
  }
}
