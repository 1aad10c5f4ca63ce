import './leaderboard-table.ts';
import './progress-card.ts';
import './leaderboards-page.css';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LeaderboardInfo } from '../../shared/protocol/api/leaderboards.ts';
import {
  leaderboardPath,
  earlierDateIn,
  hallPath,
  pageIn,
  type LeaderboardView,
} from '../addresses.ts';
import { accentOf, type GameCard } from '../games/card.ts';
import { gameTabs } from '../games/game-tabs.ts';
import { describeOptions } from '../games/options.ts';
import { cardOf } from '../games/registry.ts';
import { api } from '../net/api.ts';
import { loadDailies } from '../net/dailies.ts';
import { SessionWatcher } from '../net/session.ts';
import { navigate, setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, notice, noticePage } from '../ui/notices.ts';
import { clubIn } from './club-tabs.ts';
import { dayPicker } from './day-picker.ts';
import { leaderboardPickers, modeTabs, PERIODS, periodTabs } from './leaderboard-pickers.ts';

function describe(
  card: GameCard,
  { mode, options, scoring, daily, bots }: LeaderboardInfo,
): string {
  const measures = {
    time: msg('Fastest time'),
    rating: msg('Highest rating'),
    points: msg('Most points'),
    rounds: '',
  };
  return [
    daily && msg('Daily challenge'),
    describeOptions(card, mode, options),
    measures[scoring],
    bots && msg('Bots only'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function withoutLeaderboard(content: TemplateResult): TemplateResult {
  setTitle(msg('Leaderboards'));
  return noticePage(msg('Leaderboards'), content);
}

@customElement('gh-leaderboards')
export class Leaderboards extends LightElement {
  @property() leaderboardId = '';
  @property({ attribute: false }) query = new URLSearchParams();

  private readonly session = new SessionWatcher(this);
  private readonly catalogue = new Task(
    this,
    () => Promise.all([api.leaderboards(), loadDailies(), api.hall({})]),
    () => [],
  );
  /** A daily's options are those of the day that is shown. */
  private readonly earlierDay = new Task(
    this,
    ([date]) => (date ? api.dailies({ date }) : undefined),
    () => [earlierDateIn(this.query, this.catalogue.value?.[1].date ?? '')] as const,
  );

  override render(): unknown {
    return this.catalogue.render({
      pending: () => withoutLeaderboard(loading()),
      error: (error) => withoutLeaderboard(failure(error, () => this.catalogue.run())),
      complete: ([{ boards }, { date }, { others }]) =>
        this.renderLeaderboard(
          boards,
          date,
          others.some(({ board }) => board.bots),
        ),
    });
  }

  private renderLeaderboard(
    boards: LeaderboardInfo[],
    today: string,
    hasBots: boolean,
  ): TemplateResult {
    const ofDay = this.earlierDay.value?.challenges.map((each) => each.board) ?? [];
    const board = [...ofDay, ...boards].find(({ id }) => id === this.leaderboardId);
    const card = cardOf(board?.game);
    if (!board || !card) {
      const action = html`<a class="button solid" href="leaderboards">${msg('Leaderboards')}</a>`;
      return withoutLeaderboard(
        notice(msg('There is no such leaderboard'), msg('The address may be mistyped.'), action),
      );
    }
    setTitle(`${card.modeTitle(board.mode)} · ${msg('Leaderboards')}`);
    const period = [...PERIODS.keys()].find((value) => value === this.query.get('period')) ?? 'all';
    const view = {
      board,
      period,
      date: earlierDateIn(this.query, today),
      page: pageIn(this.query),
      club: clubIn(this.query),
    };
    const linkTo = (change: Partial<LeaderboardView>): string =>
      leaderboardPath({ ...view, page: 1, ...change });
    const firstOf = ({ id }: GameCard): LeaderboardInfo => {
      const alike = boards.filter(
        ({ game, bots, daily }) => game === id && bots === board.bots && daily === board.daily,
      );
      return alike.find(({ main }) => main) ?? alike.at(0) ?? board;
    };
    const toHall = html`<a href=${hallPath(view.club)} aria-current="false">${msg('Overall')}</a>`;
    return html`<main class="page leaderboards accented-by-game" .style=${accentOf(card)}>
      <div class="row page-title">
        <h1>${card.modeTitle(board.mode)}</h1>
        <p class="muted">${describe(card, board)}</p>
      </div>
      <div class="with-aside">
        <div class="board-tabs">
          ${gameTabs(card, (other) => linkTo({ board: firstOf(other) }), toHall)}
          ${modeTabs(card, board, boards, (other) => linkTo({ board: other }))}
        </div>
        <div class="stack filters">
          <gh-club-tabs
            .club=${view.club}
            .linkTo=${(club?: string) => linkTo({ club })}
          ></gh-club-tabs>
          ${board.daily ? dayPicker(today, view.date, (date) => linkTo({ date })) : periodTabs(period, (other) => linkTo({ period: other }))}
          ${leaderboardPickers(card, board, hasBots || board.bots ? boards : boards.filter(({ bots }) => !bots), (other) => navigate(linkTo({ board: other })))}
          ${board.daily ? html`<a class="button" href="daily">${msg('Today’s challenges')}</a>` : nothing}
        </div>
        <gh-leaderboard-table class="board-rows" .view=${view}></gh-leaderboard-table>
        ${this.renderProgress(board)}
      </div>
    </main>`;
  }

  private renderProgress(board: LeaderboardInfo): TemplateResult | undefined {
    const player = this.session.value?.player;
    if (!player || board.bots !== (player.bot ?? false)) return undefined;
    return html`<gh-progress-card
      .heading=${html`<h2>${msg('Your progress')}</h2>`}
      .playerId=${player.id}
      .board=${board}
    ></gh-progress-card>`;
  }
}
