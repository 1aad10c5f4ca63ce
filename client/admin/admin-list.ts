import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Slice } from '../../shared/protocol/api/admin.ts';
import { explain } from '../locales/errors.ts';
import { formatNumber } from '../locales/format.ts';
import { tell } from '../ui/dialogs.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading } from '../ui/notices.ts';
import type { Lister } from './admin-api.ts';

const PAGE_ROWS = 20;
const TYPING_MS = 250;

/** A button whose work is done one at a time, after which the list is loaded again. */
export type Act = (label: string, work: () => Promise<unknown>, style?: string) => TemplateResult;

interface Listing<Row> {
  load: Lister<Row>;
  row: (row: Row, act: Act) => unknown;
  keyOf: (row: Row, index: number) => unknown;
  empty: string;
  /** Without it, the list has no search. */
  searchLabel?: string;
}

export function adminList<Row>(listing: Listing<Row>): TemplateResult {
  return html`<gh-admin-list class="stack" .listing=${listing}></gh-admin-list>`;
}

/** It never reloads by itself, so no row moves under a finger. */
@customElement('gh-admin-list')
export class AdminList<Row> extends LightElement {
  @property({ attribute: false }) listing!: Listing<Row>;
  @state() private shown: (Slice<Row> & { offset: number }) | undefined;
  @state() private error: unknown;
  @state() private isBusy = false;
  private search = '';
  private requests = 0;
  private typing = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load(0);
  }

  override render(): TemplateResult {
    const { searchLabel } = this.listing;
    return html`<div class="row">
        ${
          searchLabel &&
          html`<input
            class="field"
            type="search"
            dir="auto"
            aria-label=${searchLabel}
            placeholder=${searchLabel}
            @input=${this.noteTyping}
          />`
        }
        <button class="button" @click=${() => this.load()}>${msg('Refresh')}</button>
      </div>
      ${this.error ? failure(this.error, () => this.load()) : this.renderRows()}`;
  }

  private renderRows(): TemplateResult {
    const { shown, listing } = this;
    if (!shown) return loading();
    const { rows, total, offset } = shown;
    const [from, to, all] = [offset + 1, offset + rows.length, total].map(formatNumber);
    const turn = (label: string, by: number): TemplateResult =>
      html`<button
        class="button small"
        ?disabled=${offset + by < 0 || offset + by >= total}
        @click=${() => this.load(offset + by)}
      >
        ${label}
      </button>`;
    const empty = this.search ? msg('Nothing matches that search.') : listing.empty;
    return html`<ul class="rows" aria-busy=${this.isBusy}>
        ${repeat(rows, listing.keyOf, (row) => listing.row(row, this.act))}
        ${total === 0 ? html`<li class="muted">${empty}</li>` : nothing}
      </ul>
      <div class="row" ?hidden=${total <= PAGE_ROWS}>
        <span class="muted push" role="status">${msg(str`${from}–${to} of ${all}`)}</span>
        ${turn(msg('Previous'), -PAGE_ROWS)} ${turn(msg('Next'), PAGE_ROWS)}
      </div>`;
  }

  private readonly act: Act = (label, work, style = '') => {
    const run = async (): Promise<void> => {
      if (this.isBusy) return;
      this.isBusy = true;
      await work().catch((error: unknown) => tell(msg('That did not work'), explain(error)));
      await this.load();
      this.isBusy = false;
    };
    return html`<button class="button small ${style}" @click=${run}>${label}</button>`;
  };

  private noteTyping({ target }: Event & { target: HTMLInputElement }): void {
    window.clearTimeout(this.typing);
    this.typing = window.setTimeout(() => {
      this.search = target.value.trim();
      void this.load(0);
    }, TYPING_MS);
  }

  private async load(offset = this.shown?.offset ?? 0): Promise<void> {
    const request = ++this.requests;
    const query = { search: this.search, offset: String(offset), limit: String(PAGE_ROWS) };
    try {
      const slice = await this.listing.load(new URLSearchParams(query));
      if (request !== this.requests) return;
      // The last row of the last page has gone.
      if (slice.rows.length === 0 && offset > 0) await this.load(offset - PAGE_ROWS);
      else [this.shown, this.error] = [{ ...slice, offset }, undefined];
    } catch (error) {
      if (request === this.requests) this.error = error;
    }
  }
}
