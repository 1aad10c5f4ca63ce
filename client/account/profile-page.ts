import '../replay/match-list.ts';
import '../leaderboards/progress-card.ts';
import '../ui/report-button.ts';
import './cup-list.ts';
import './profile-page.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LeaderboardInfo } from '../../shared/protocol/api/leaderboards.ts';
import type { Profile } from '../../shared/protocol/api/profiles.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { countMedals, medalFor, MEDALS } from '../../shared/match/medals.ts';
import { leaderboardPath } from '../addresses.ts';
import { formatStreak } from '../daily/daily-share.ts';
import { accentOf } from '../games/card.ts';
import { gameList, gameRow } from '../games/game-rows.ts';
import { cardOf } from '../games/registry.ts';
import { leaderboardName } from '../leaderboards/leaderboard-name.ts';
import { medalCount, medalIcon, medalName } from '../leaderboards/medals.ts';
import { formatDate, formatNumber, formatPlace, formatScore } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { SessionWatcher } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { facts } from '../ui/facts.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, notice, noticePage, sectionHead } from '../ui/notices.ts';

function leaderboardRow({
  board,
  score,
  rank,
  total,
  finishedAt,
}: Profile['bests'][number]): unknown {
  const medal = medalFor(board.medals, score);
  return gameRow(
    board,
    formatDate(finishedAt),
    html`${medal && html`<span role="img" aria-label=${medalName(medal)}>${medalIcon(medal)}</span>`}
      <div class="outcome">
        <a class="link" href=${leaderboardPath({ board })}>${formatScore(score, board.scoring)}</a>
        <p class="caption">${msg(str`${formatPlace(rank)} of ${formatNumber(total)}`)}</p>
      </div>`,
  );
}

function noSuchPlayer(): TemplateResult {
  return notice(
    msg('There is no such player'),
    msg('They may have deleted their data, or the address may be mistyped.'),
    html`<a class="button solid" href="leaderboards">${msg('Leaderboards')}</a>`,
  );
}

@customElement('gh-profile')
export class ProfilePage extends LightElement {
  @property() playerId = '';
  @state() private chartedId: string | undefined;

  private readonly session = new SessionWatcher(this);
  private readonly profile = new Task(
    this,
    ([id]) => api.profile(id),
    () => [this.playerId] as const,
  );

  override render(): unknown {
    setTitle(this.profile.value?.player.name ?? msg('Player'));
    return this.profile.render({
      pending: () => noticePage(msg('Player'), loading()),
      error: (error) =>
        noticePage(
          msg('Player'),
          error instanceof Refusal && error.code === 'not_found'
            ? noSuchPlayer()
            : failure(error, () => this.profile.run()),
        ),
      complete: (profile) => html`<main class="page profile">${this.renderProfile(profile)}</main>`,
    });
  }

  private renderProfile(profile: Profile): TemplateResult {
    const { player, bests, ratings } = profile;
    const medals = countMedals(bests.map(({ board, score }) => medalFor(board.medals, score)));
    const isYou = player.id === this.session.value?.player.id;
    return html`<header class="row">
        ${avatar(playerBadge(player))}
        <h1 class="row push">
          ${playerName(player)}
          ${profile.hasAccount || profile.isListed || player.bot ? nothing : html`<span class="tag">${msg('Guest')}</span>`}
        </h1>
        <a class="button" href="account" ?hidden=${!isYou}>${msg('Account')}</a>
        <gh-report-button
          .report=${{ kind: 'name', playerId: player.id } as const}
          .player=${player}
        ></gh-report-button>
      </header>
      ${facts([
        [
          msg('Medals'),
          html`<span class="row">${MEDALS.map((medal) => medalCount(medal, medals[medal]))}</span>`,
        ],
        [msg('Matches'), formatNumber(profile.matchCount)],
        [msg('Streak'), formatStreak(profile.streak)],
        [msg('Joined'), formatDate(profile.joinedAt)],
      ])}
      <div class="with-aside">
        <div class="stack">
          ${gameList(msg('Bests'), bests.map(leaderboardRow), msg('No all-time best yet. Daily challenges are ranked day by day.'))}
          <section>
            ${sectionHead(msg('Recent matches'))}
            <gh-match-list .playerId=${player.id}></gh-match-list>
          </section>
        </div>
        <div class="stack">
          ${this.renderProgress([...bests, ...ratings].map(({ board }) => board))}
          ${gameList(msg('Ratings'), ratings.map(leaderboardRow), msg('Ratings come from matches against other people.'))}
          <gh-cup-list .playerId=${player.id}></gh-cup-list>
        </div>
      </div>`;
  }

  private renderProgress(boards: LeaderboardInfo[]): TemplateResult | undefined {
    const board = boards.find(({ id }) => id === this.chartedId) ?? boards.at(0);
    const card = cardOf(board?.game);
    if (!board || !card) return undefined;
    const choose = ({ target }: Event & { target: HTMLSelectElement }): void => {
      this.chartedId = target.value;
    };
    const heading = html`<h2>${msg('Progress')}</h2>
      <select class="field" aria-label=${msg('Leaderboard')} @change=${choose}>
        ${boards.map((other) => html`<option value=${other.id}>${leaderboardName(other)}</option>`)}
      </select>`;
    return html`<gh-progress-card
      class="accented-by-game"
      .style=${accentOf(card)}
      .heading=${heading}
      .playerId=${this.playerId}
      .board=${board}
    ></gh-progress-card>`;
  }
}
