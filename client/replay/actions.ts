import type { Standing } from '../../shared/match/placing.ts';
import '../ui/report-button.ts';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { api } from '../net/api.ts';
import { raceGhost } from '../start/open-room.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { shareLink } from '../ui/links/share-link.ts';
import { refusedByWeChat } from '../ui/wechat.ts';
import { momentQuery } from './moment.ts';
import type { Playback } from './playback.ts';
import { shareChallenge } from './share-challenge.ts';

/** What can be done with a replay that the server holds. */
@customElement('gh-replay-actions')
export class ReplayActions extends LightElement {
  @property({ attribute: false }) playback!: Playback;
  @property({ attribute: false }) followed: Standing | undefined;
  private readonly action = new AsyncAction(this);
  private readonly summary = new Task(
    this,
    ([id]) => api.match(id),
    () => [this.matchId] as const,
  );

  override render(): TemplateResult {
    const { followed, matchId, action } = this;
    return html`${
        followed && this.summary.value?.ghosts.includes(followed.player.id)
          ? html`<button
              class="button accented"
              ?disabled=${action.isBusy}
              @click=${() => action.run(() => raceGhost(matchId, followed.player.id))}
            >
              ${icon('flag')} ${msg('Race this ghost')}
            </button>`
          : nothing
      }
      ${followed && this.summary.value?.challengers.includes(followed.player.id) ? html`<button class="button" @click=${() => shareChallenge(matchId, followed.player.id)}>${msg('Challenge a friend')}</button>` : nothing}
      <div class="row even">
        <button class="button" @click=${() => action.run(() => this.share())}>
          ${icon('copy')} ${msg('Share')}
        </button>
        <a
          class="button"
          href=${api.replayUrl(matchId)}
          download="gridhall-${matchId}.json"
          @click=${refusedByWeChat}
        >
          ${icon('drop')} ${msg('Download')}
        </a>
      </div>
      ${
        followed &&
        html`<gh-report-button
          .report=${{ kind: 'run', matchId, playerId: followed.player.id } as const}
          .player=${followed.player}
        ></gh-report-button>`
      }
      ${action.renderError()}`;
  }

  private get matchId(): string {
    return this.playback.seekable.replay.id;
  }

  private share(): Promise<void> {
    this.playback.isPlaying = false;
    return shareLink({
      title: msg('Share this moment'),
      text: msg('The link opens the replay here, following the same player.'),
      label: msg('Link to this moment'),
      path: `replays/${this.matchId}?${momentQuery(this.playback)}`,
    });
  }
}
