import '../../daily/daily-streak.ts';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Scoring } from '../../../shared/match/rules.ts';
import type {
  LeaderboardEntry,
  LeaderboardPage,
} from '../../../shared/protocol/api/leaderboards.ts';
import { formatDay, formatNumber, formatPlace, formatScore } from '../../locales/format.ts';
import { api } from '../../net/api.ts';
import { SessionWatcher } from '../../net/session.ts';
import { avatar, playerName } from '../../ui/avatar.ts';
import { playerBadge } from '../../ui/badges.ts';
import { LightElement } from '../../ui/light-element.ts';

/** Where a player stands on a board after a match, and that board's top three. */
@customElement('gh-rank-card')
export class RankCard extends LightElement {
  @property() board = '';
  /** The day of a daily board. */
  @property() date: string | undefined;
  @property() matchId = '';
  @property() scoring: Scoring = 'points';
  /** Why this match is not on the board; then only the top three are shown. */
  @property() unranked = '';
  /** What this match has won. */
  @property({ attribute: false }) medal: unknown;
  @property({ attribute: false }) onChallenge: (() => unknown) | undefined;

  private readonly session = new SessionWatcher(this);
  private readonly page = new Task(
    this,
    ([board, date]) => api.leaderboard(board, { date, limit: 3 }),
    () => [this.board, this.date, this.matchId] as const,
  );

  override render(): TemplateResult {
    return html`<div class="card stack result-card">
      <p class="muted" ?hidden=${!this.unranked}>${this.unranked}</p>
      ${this.medal}
      ${this.page.render({
        pending: () => html`<p class="muted">${msg('Loading…')}</p>`,
        error: () =>
          html`<p class="muted">${msg('Your result is stored, but the board did not load.')}</p>`,
        complete: (page) => [
          this.renderRank(page),
          this.date && html`<gh-daily-streak></gh-daily-streak>`,
          this.renderTop(page),
        ],
      })}
      <div class="row wrap">
        <a
          class="link push"
          href="leaderboards/${this.board}${this.date ? `?date=${this.date}` : ''}"
          >${msg('See the leaderboard')}</a
        >
        <button class="button small" ?hidden=${!this.onChallenge} @click=${this.onChallenge}>
          ${msg('Challenge a friend')}
        </button>
      </div>
    </div>`;
  }

  private renderRank({ you, total }: LeaderboardPage): TemplateResult | undefined {
    if (!you || this.unranked) return undefined;
    return html`<div>
      <div class="row">
        <span class="muted push"
          >${this.date ? msg(str`Your rank on ${formatDay(this.date)}`) : msg('Your rank')}</span
        >
        ${this.date ? nothing : this.renderBest(you)}
      </div>
      <b class="rank">${formatPlace(you.rank)}</b>
      <span class="muted">${msg(str`of ${formatNumber(total)}`)}</span>
    </div>`;
  }

  private renderBest({ matchId, score }: LeaderboardEntry): TemplateResult | undefined {
    if (score === 0) return undefined;
    const best = formatScore(score, this.scoring);
    return matchId === this.matchId
      ? html`<b class="ok">${msg('Personal best')}</b>`
      : html`<span class="muted">${msg(str`Your best: ${best}`)}</span>`;
  }

  private renderTop({ entries }: LeaderboardPage): TemplateResult | undefined {
    if (entries.length === 0) return undefined;
    // The session's name is the newer one if the player has just set it.
    const own = this.session.value?.player;
    return html`<ol class="rows tight" aria-label=${msg('Top three')}>
      ${entries.map(
        ({ rank, player, score }) =>
          html`<li>
            <span class="muted">${rank}</span>${avatar(playerBadge(player))}
            <span class="row push"
              >${player.id === own?.id ? playerName(own, true) : playerName(player)}</span
            >
            <b>${formatScore(score, this.scoring)}</b>
          </li>`,
      )}
    </ol>`;
  }
}
