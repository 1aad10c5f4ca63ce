import '../start/play-buttons.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LeaderboardEntry, LeaderboardPage } from '../../shared/protocol/api/leaderboards.ts';
import { challengePath, leaderboardPath, replayPath, type LeaderboardView } from '../addresses.ts';
import { cardOf } from '../games/registry.ts';
import { explain } from '../locales/errors.ts';
import {
  formatChange,
  formatDate,
  formatScore,
  gapBetween,
  scoreLabel,
} from '../locales/format.ts';
import { api } from '../net/api.ts';
import { Poller } from '../net/poller.ts';
import { raceGhost } from '../start/open-room.ts';
import { tell } from '../ui/dialogs.ts';
import { icon } from '../ui/icons.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { LightElement } from '../ui/light-element.ts';
import { polledContent, notice } from '../ui/notices.ts';
import { rankingTable, rowsOfPage, type Column } from './ranking-table.ts';

export function nobodyYet(date: string | undefined, action?: TemplateResult): TemplateResult {
  return date
    ? notice(msg('Nobody is on this board'), msg('Nobody finished a challenge here on that day.'))
    : notice(msg('Nobody is on this board yet'), msg('Finish a game to take first place.'), action);
}

/** One page of a leaderboard, kept up to date. */
@customElement('gh-leaderboard-table')
export class LeaderboardTable extends LightElement {
  @property({ attribute: false }) view!: LeaderboardView;
  @property({ attribute: false }) linkTo = (page: number): string =>
    leaderboardPath({ ...this.view, page });
  private isOpeningRace = false;

  private readonly shown = new Poller(
    this,
    async () => {
      const { view } = this;
      const when = view.board.daily ? { date: view.date } : { period: view.period };
      return {
        view,
        page: await api.leaderboard(view.board.id, {
          ...when,
          ...rowsOfPage(view.page),
          club: view.club,
        }),
      };
    },
    () => leaderboardPath(this.view),
  );

  constructor() {
    super();
    keepFocus(this);
  }

  override render(): TemplateResult {
    return polledContent(this.shown, ({ view, page }) =>
      page.total === 0
        ? nobodyYet(view.board.daily ? view.date : undefined, wayToPlay(view))
        : rankingTable({
            ...page,
            page: view.page ?? 1,
            columns: this.columns(view, page),
            linkTo: this.linkTo,
          }),
    );
  }

  private columns(
    { board, date }: LeaderboardView,
    { best }: LeaderboardPage,
  ): Column<LeaderboardEntry>[] {
    const { scoring, daily } = board;
    const columns: Column<LeaderboardEntry>[] = [
      {
        className: 'score',
        label: scoreLabel(scoring),
        cell: ({ score }) => formatScore(score, scoring),
      },
      {
        className: 'gap',
        label: msg('Gap'),
        cell: ({ score }) =>
          best === null || score === best
            ? ''
            : formatChange(gapBetween(score, best, scoring), scoring),
      },
    ];
    if (!daily) {
      const label =
        scoring === 'rating'
          ? msg('Last match')
          : msg('Set', { desc: 'The date on which a score was set' });
      columns.push({ className: 'date', label, cell: ({ finishedAt }) => formatDate(finishedAt) });
    }
    const isSecret = daily && !date;
    if (isSecret) return columns;
    columns.push({
      className: 'action watch',
      label: html`<span class="unseen">${msg('Replay')}</span>`,
      cell: ({ matchId, player }) =>
        html`<a class="row" href=${replayPath(matchId, player.id)}
          >${icon('play')} <span>${msg('Watch', { id: 'watch-replay' })}</span></a
        >`,
    });
    if (scoring === 'time') {
      columns.push({
        className: 'action',
        label: html`<span class="unseen">${msg('Race ghost')}</span>`,
        cell: (entry) =>
          html`<button class="row" @click=${() => this.race(entry)}>
            ${icon('ghost')} <span>${msg('Race ghost')}</span>
          </button>`,
      });
    }
    if (scoring === 'points') {
      columns.push({
        className: 'action',
        label: html`<span class="unseen">${msg('Same seed')}</span>`,
        cell: ({ matchId, player }) =>
          html`<a class="row" href=${challengePath(matchId, player.id)}
            >${icon('flag')} <span>${msg('Same seed')}</span></a
          >`,
      });
    }
    return columns;
  }

  private async race({ matchId, player }: LeaderboardEntry): Promise<void> {
    if (this.isOpeningRace) return;
    this.isOpeningRace = true;
    await raceGhost(matchId, player.id).catch((error: unknown) =>
      tell(msg('The race did not start'), explain(error)),
    );
    this.isOpeningRace = false;
  }
}

function wayToPlay({ board }: LeaderboardView): TemplateResult | undefined {
  const card = cardOf(board.game);
  if (!card || board.bots || board.daily) return undefined;
  return html`<gh-play-buttons
    .card=${card}
    .wanted=${board}
    .needsCompany=${board.scoring === 'rating'}
  ></gh-play-buttons>`;
}
