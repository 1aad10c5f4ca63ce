import './viewer.ts';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { namedIds, renameIn } from '../../shared/match/names.ts';
import { MAX_NAMES_AT_ONCE } from '../../shared/protocol/limits.ts';
import { api } from '../net/api.ts';
import { currentQuery, goBack, setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { noticePage } from '../ui/notices.ts';
import { replayFailure, verifying } from './notices.ts';
import { openReplay } from './open.ts';

/** Fetches a match's replay and shows it. */
@customElement('gh-replay')
export class StoredReplay extends LightElement {
  @property() matchId = '';
  /** Where it is shown inside a room, the names that people have there. It then fires `close`. */
  @property({ attribute: false }) roomNames: Record<string, string> | undefined;
  @state() private verifiedShare = 0;

  private readonly opening = new Task(
    this,
    async ([matchId], { signal }) =>
      openReplay(await fetchReplay(matchId, this.roomNames), {
        signal,
        onProgress: (share) => (this.verifiedShare = share),
      }),
    () => [this.matchId] as const,
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.opening.abort();
  }

  override render(): unknown {
    return this.opening.render({
      pending: () => plainPage(verifying(this.verifiedShare)),
      error: (error) =>
        plainPage(
          html`${replayFailure(error, () => this.opening.run())}
            <p class="notice" ?hidden=${!this.roomNames}>
              <button class="button" @click=${this.close}>${msg('Back to the room')}</button>
            </p>`,
        ),
      complete: (opened) =>
        html`<gh-replay-viewer
          ?isStored=${!this.roomNames}
          .opened=${opened}
          .query=${currentQuery()}
          @close=${this.close}
        ></gh-replay-viewer>`,
    });
  }

  private close(): void {
    if (this.roomNames) this.dispatchEvent(new Event('close'));
    else goBack();
  }
}

/** With today's names, which a stored file does not have. */
async function fetchReplay(matchId: string, roomNames = {}): Promise<unknown> {
  const replay = await api.replay(matchId);
  const [ids, names] = [namedIds(replay), {}];
  while (ids.length > 0)
    Object.assign(names, (await api.names(ids.splice(0, MAX_NAMES_AT_ONCE))).names);
  renameIn(replay, { ...names, ...roomNames });
  return replay;
}

function plainPage(content: TemplateResult): TemplateResult {
  setTitle(msg('Replay'));
  return html`<gh-site-header section="replays"></gh-site-header>
    ${noticePage(msg('Replay'), content)}`;
}
