import { NO_NAME } from '../../shared/match/players.ts';
import './viewer.ts';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { namedIds, renameIn } from '../../shared/match/names.ts';
import type { Cup } from '../../shared/protocol/cups.ts';
import { MAX_NAMES_AT_ONCE } from '../../shared/protocol/limits.ts';
import { api } from '../net/api.ts';
import type { Cast } from '../net/room-people.ts';
import { currentQuery, goBack, setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { noticePage } from '../ui/notices.ts';
import { replayFailure, verifying } from './notices.ts';
import { openReplay } from './open.ts';

/** Fetches a match's replay and shows it. */
@customElement('gh-replay')
export class StoredReplay extends LightElement {
  @property() matchId = '';
  /** Where it is shown inside a room. It then fires `close`. */
  @property({ attribute: false }) room: { cast: Cast; isBigScreen: boolean } | undefined;
  @state() private verifiedShare = 0;

  private readonly opening = new Task(
    this,
    async ([matchId], { signal }) => {
      const cupId = currentQuery().get('cup');
      const cup = cupId ? await api.cup(cupId) : undefined;
      const cast = this.room?.cast ?? (cup && castOf(cup));
      const opened = await openReplay(await fetchReplay(matchId, cast, cup !== undefined), {
        signal,
        onProgress: (share) => (this.verifiedShare = share),
      });
      return { opened, cast };
    },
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
            <p class="notice" ?hidden=${!this.room}>
              <button class="button" @click=${this.close}>${msg('Back to the room')}</button>
            </p>`,
        ),
      complete: ({ opened, cast }) =>
        html`<gh-replay-viewer
          ?isStored=${!this.room}
          ?isBigScreen=${this.room?.isBigScreen}
          .cast=${cast}
          .opened=${opened}
          .query=${currentQuery()}
          @close=${this.close}
        ></gh-replay-viewer>`,
    });
  }

  private close(): void {
    if (this.room) this.dispatchEvent(new Event('close'));
    else goBack();
  }
}

function castOf({ table }: Cup): Cast {
  return new Map(table.map(({ player, badge }) => [player.id, { name: player.name, badge }]));
}

/** With today's names, which a stored file does not have. Anyone who is missing from a whole cast was removed. */
async function fetchReplay(
  matchId: string,
  cast: Cast | undefined,
  isWholeCast: boolean,
): Promise<unknown> {
  const replay = await api.replay(matchId);
  const ids = namedIds(replay);
  const names = Object.fromEntries(ids.map((id) => [id, cast?.get(id)?.name ?? NO_NAME]));
  const unknown = isWholeCast ? [] : ids.filter((id) => !cast?.has(id));
  while (unknown.length > 0)
    Object.assign(names, (await api.names(unknown.splice(0, MAX_NAMES_AT_ONCE))).names);
  renameIn(replay, names);
  return replay;
}

function plainPage(content: TemplateResult): TemplateResult {
  setTitle(msg('Replay'));
  return html`<gh-site-header section="replays"></gh-site-header>
    ${noticePage(msg('Replay'), content)}`;
}
