import './match-list.ts';
import './viewer.ts';
import './replay-list-page.css';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { explain } from '../locales/errors.ts';
import { openSession } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, sectionHead } from '../ui/notices.ts';
import { verifying, whyUnwatchable } from './notices.ts';
import { openReplayFile, Unwatchable } from './open.ts';

/** Opens a downloaded replay, which never leaves the browser, and lists the visitor's own. */
@customElement('gh-replays')
export class ReplaysPage extends LightElement {
  @state() private file: File | undefined;
  @state() private verifiedShare = 0;
  @state() private isDraggedOver = false;
  @query('input[type=file]') private chooser!: HTMLInputElement;

  private readonly session = new Task(this, openSession, () => []);
  private readonly opening = new Task(
    this,
    ([file], { signal }) =>
      file && openReplayFile(file, { signal, onProgress: (share) => (this.verifiedShare = share) }),
    () => [this.file] as const,
  );

  constructor() {
    super();
    this.addEventListener('dragover', this.followDrag);
    this.addEventListener('dragleave', this.followDrag);
    this.addEventListener('drop', (event) => {
      this.followDrag(event);
      this.open(event.dataTransfer?.files);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.opening.abort();
  }

  override render(): unknown {
    return this.opening.render({
      pending: () => this.renderPage(this.file && verifying(this.verifiedShare)),
      error: (error) => this.renderPage(this.renderError(error)),
      complete: (opened) =>
        opened
          ? html`<gh-replay-viewer
              .opened=${opened}
              @close=${() => (this.file = undefined)}
            ></gh-replay-viewer>`
          : this.renderPage(),
    });
  }

  private renderPage(outcome?: TemplateResult): TemplateResult {
    setTitle(msg('Replays'));
    return html`<gh-site-header section="replays"></gh-site-header>
      <main class="page narrow">
        <h1>${msg('Replays')}</h1>
        <div class="stack replay-drop ${this.isDraggedOver ? 'over' : ''}">
          <button class="button solid" @click=${() => this.chooser.click()}>
            ${msg('Open a file…')}
          </button>
          <input type="file" hidden accept=".json,application/json" @change=${this.takeChoice} />
          <p class="muted">
            ${msg('Or drop a downloaded replay here. It is checked and played in your browser.')}
          </p>
          ${outcome}
        </div>
        <section>
          ${sectionHead(msg('Your recent matches'))}
          ${this.session.render({
            pending: () => loading(),
            error: (error) => failure(error, () => this.session.run()),
            complete: ({ player }) => html`<gh-match-list .playerId=${player.id}></gh-match-list>`,
          })}
        </section>
      </main>`;
  }

  private renderError(error: unknown): TemplateResult {
    const isKnown = error instanceof Unwatchable;
    return html`<div role="alert">
      <bdi class="name">${this.file?.name}</bdi>
      <p class="danger">${isKnown ? whyUnwatchable(error) : explain(error)}</p>
      <p class="caption" lang="en">${isKnown ? error.message : ''}</p>
    </div>`;
  }

  private followDrag(event: DragEvent): void {
    event.preventDefault();
    this.isDraggedOver = event.type === 'dragover';
  }

  private takeChoice(): void {
    this.open(this.chooser.files);
    // Or choosing the same file again would be no change.
    this.chooser.value = '';
  }

  private open(files: FileList | null | undefined): void {
    this.verifiedShare = 0;
    this.file = files?.item(0) ?? this.file;
  }
}
