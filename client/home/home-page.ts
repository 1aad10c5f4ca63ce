import { isMember } from '../../shared/protocol/club-roles.ts';
import './room-code-field.ts';
import '../saves/named-saves.ts';
import '../leaderboards/lately.ts';
import './open-rooms.ts';
import '../start/play-buttons.ts';
import './home-page.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Overview, SavedGame } from '../../shared/protocol/api/site.ts';
import type { OwnClub } from '../../shared/protocol/api/clubs.ts';
import { clubDoorPath } from '../addresses.ts';
import { timeLeft } from '../daily/challenges.ts';
import { accentOf, type GameCard } from '../games/card.ts';
import { gameList, gameRow } from '../games/game-rows.ts';
import { gamePageLinks } from '../games/game-tabs.ts';
import { CARDS } from '../games/registry.ts';
import { leaderboardName } from '../leaderboards/leaderboard-name.ts';
import { formatDate, formatDay, formatScore } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { loadDailies } from '../net/dailies.ts';
import { Poller } from '../net/poller.ts';
import { openSession, ownClubs, SessionWatcher } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { openCup } from '../start/open-room.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { confirmed } from '../ui/dialogs.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, polledContent, sectionHead } from '../ui/notices.ts';

const LATELY_ROWS = 3;

function clubDoor(club: OwnClub): TemplateResult {
  return html`<div class="card row wrap">
    <h2 class="push"><bdi>${club.name}</bdi></h2>
    <a class="button ${club.roomCode ? 'solid' : ''}" href=${clubDoorPath(club)}>
      ${club.roomCode ? [icon('play'), msg('Enter the room')] : msg('Club page')}
    </a>
  </div>`;
}

@customElement('gh-home')
export class Home extends LightElement {
  private readonly opening = new AsyncAction(this);
  private readonly session = new SessionWatcher(this);
  private readonly clubs = new Poller(this, ownClubs);
  private readonly dailies = new Poller(this, loadDailies);
  /** With a code, discards that unfinished game first. */
  private readonly overview = new Task(
    this,
    async ([discardedCode]: [string?]) => {
      await openSession();
      if (discardedCode) await api.discard(discardedCode);
      return api.overview();
    },
    (): [string?] => [],
  );

  override render(): TemplateResult {
    setTitle();
    const dailies = this.dailies.value;
    const isListed = Boolean(this.session.value?.listedIn);
    const clubs = this.clubs.value?.filter(
      ({ role, roomCode }) => isMember(role) && (isListed || roomCode),
    );
    return html`<main class="page home">
      <div class="row wrap">
        <h1 class="push">${msg('Pick a board')}</h1>
        <gh-code-field></gh-code-field>
      </div>
      ${clubs?.map(clubDoor)}
      <ul class="game-cards">
        ${CARDS.map((card) => this.renderCard(card))}
      </ul>
      <div class="row wrap cup-offer" ?hidden=${isListed}>
        ${icon('cup')}
        <h2>${msg('Cups')}</h2>
        <p class="muted push">${msg('A few rounds, points for every place, and one winner.')}</p>
        <button
          class="button"
          ?disabled=${this.opening.isBusy}
          @click=${() => this.opening.run(openCup)}
        >
          ${msg('Host a cup')}
        </button>
      </div>
      ${this.opening.renderError()}
      <gh-lately .rows=${LATELY_ROWS}></gh-lately>
      <div class="home-lists">
        <section>
          ${sectionHead(msg('Today’s challenges'), dailies && html`<a class="link" href="daily">${timeLeft(dailies)}</a>`)}
          ${polledContent(this.dailies, (today) => html`<gh-challenges .dailies=${today} @refused=${this.dailies.refresh}></gh-challenges>`)}
        </section>
        ${isListed ? nothing : html`<gh-open-rooms></gh-open-rooms>`}
        ${this.overview.render({
          error: (error) => failure(error, () => this.overview.run([])),
          complete: (overview) => this.renderOverview(overview),
        })}
      </div>
      <p class="row wrap muted">${CARDS.map(gamePageLinks)}</p>
    </main>`;
  }

  private renderCard(card: GameCard): TemplateResult {
    const best = this.overview.value?.bests.find(({ board }) => board.game === card.id);
    return html`<li
      class="card stack accented-by-game"
      .style=${accentOf(card)}
      aria-label=${card.title()}
    >
      ${card.art()}
      <div>
        <div class="row">
          <h2 class="push">${card.title()}</h2>
          ${best ? html`<span class="muted">${msg(str`Best ${formatScore(best.score, best.board.scoring)}`)}</span>` : nothing}
        </div>
        ${best && html`<p class="caption best-board">${leaderboardName(best.board)}</p>`}
      </div>
      <gh-play-buttons .card=${card}></gh-play-buttons>
    </li>`;
  }

  private renderOverview({ saved }: Overview): TemplateResult {
    const worked = saved.filter(({ untouched }) => !untouched);
    const savedRows = worked.map((game) =>
      gameRow(
        game,
        game.daily ? msg(str`Daily, ${formatDay(game.daily)}`) : formatDate(game.savedAt),
        html`<button class="button quiet small" @click=${() => this.discard(game)}>
            ${msg('Discard')}
          </button>
          <a class="button small" href="r/${game.code}">${msg('Resume')}</a>`,
      ),
    );
    return html`<div class="stack home-saves">
      ${gameList(msg('Unfinished games'), savedRows, msg('A game that you leave half-way waits here for 30 days.'))}<gh-named-saves
      ></gh-named-saves>
    </div>`;
  }

  private async discard({ code }: SavedGame): Promise<void> {
    const text = msg('It ends as it stands. Any points still count.');
    if (await confirmed(msg('Discard this game?'), text, msg('Discard')))
      await this.overview.run([code]).then(this.dailies.refresh);
  }
}
