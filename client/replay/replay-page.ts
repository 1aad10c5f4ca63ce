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
export class ReplayPage extends LightElement {
  @property() matchId = '';
  @state() private verifiedShare = 0;

  private readonly opening = new Task(
    this,
    async ([matchId], { signal }) =>
      openReplay(await fetchReplay(matchId), {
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
      error: (error) => plainPage(replayFailure(error, () => this.opening.run())),
      complete: (opened) =>
        html`<gh-replay-viewer
          isStored
          .opened=${opened}
          .query=${currentQuery()}
          @close=${goBack}
        ></gh-replay-viewer>`,
    });
  }
}

/** With today's names, which a stored file does not have. */
async function fetchReplay(matchId: string): Promise<unknown> {
  const replay = await api.replay(matchId);
  const [ids, names] = [namedIds(replay), {}];
  while (ids.length > 0)
    Object.assign(names, (await api.names(ids.splice(0, MAX_NAMES_AT_ONCE))).names);
  renameIn(replay, names);
  return replay;
}

function plainPage(content: TemplateResult): TemplateResult {
  setTitle(msg('Replay'));
  return html`<gh-site-header section="replays"></gh-site-header>
    ${noticePage(msg('Replay'), content)}`;
}
