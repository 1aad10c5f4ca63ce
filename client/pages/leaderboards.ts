import '../components/play-buttons.ts';
import './leaderboards.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { BoardEntry, BoardInfo, BoardPage, Period } from '../../shared/protocol/boards.ts';
import { avatar, playerName } from '../components/avatar.ts';
import { playerBadge } from '../components/badges.ts';
import { boardPickers } from '../components/board-pickers.ts';
import { gameTabs } from '../components/game-tabs.ts';
import { icon } from '../components/icons.ts';
import { LightElement } from '../components/light-element.ts';
import { failure, loading, notice } from '../components/notices.ts';
import { accentOf, type GameCard } from '../games/card.ts';
import { describeOptions } from '../games/options.ts';
import { cardOf } from '../games/registry.ts';
import { formatDate, formatNumber, formatScore } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { navigate, setTitle } from '../router.ts';

const PAGE_ROWS = 20;

const PERIODS = new Map<Period, () => string>([
  ['day', () => msg('Today')],
  ['week', () => msg('Week')],
  ['month', () => msg('Month')],
  ['all', () => msg('All time')],
]);

function linkTo({ id }: BoardInfo, period: Period, page = 1): string {
  const query = new URLSearchParams();
  if (period !== 'all') query.set('period', period);
  if (page > 1) query.set('page', String(page));
  return `leaderboards/${id}${query.size > 0 ? '?' : ''}${query.toString()}`;
}

function row(entry: BoardEntry, { scoring }: BoardInfo, isYou: boolean): TemplateResult {
  const { rank, player, score, finishedAt, matchId } = entry;
  return html`<tr class=${isYou ? 'you' : ''}>
    <td><span class="rank ${rank <= 3 ? 'top' : ''}">${formatNumber(rank)}</span></td>
    <td><div class="row">${avatar(playerBadge(player))} ${playerName(player, isYou)}</div></td>
    <td class="score">${formatScore(score, scoring)}</td>
    <td class="date">${formatDate(finishedAt)}</td>
    <td class="replay">
      <a class="row" href=${api.replayUrl(matchId)} download="gridhall-${matchId}.json">
        ${icon('drop')} <span>${msg('Save replay')}</span>
      </a>
    </td>
  </tr>`;
}

@customElement('gh-leaderboards')
export class Leaderboards extends LightElement {
  @property() boardId: string | undefined;
  @property({ attribute: false }) query = new URLSearchParams();

  private readonly boards = new Task(
    this,
    async () => (await api.boards()).boards,
    () => [],
  );
  private readonly page = new Task(
    this,
    ([id, period, page]) =>
      id ? api.board(id, { period, limit: PAGE_ROWS, offset: (page - 1) * PAGE_ROWS }) : undefined,
    () => [this.board?.id, this.period, this.pageNumber] as const,
  );

  private get board(): BoardInfo | undefined {
    return this.boards.value?.find(({ id }) => id === (this.boardId ?? id));
  }

  private get period(): Period {
    return [...PERIODS.keys()].find((period) => period === this.query.get('period')) ?? 'all';
  }

  private get pageNumber(): number {
    return Math.max(1, Math.floor(Number(this.query.get('page'))) || 1);
  }

  override render(): TemplateResult {
    setTitle(msg('Leaderboards'));
    return html`<main>
      ${this.boards.render({
        pending: () => loading(),
        error: (error) => failure(error, () => this.boards.run()),
        complete: (boards) => this.renderBoard(boards),
      })}
    </main>`;
  }

  private renderBoard(boards: BoardInfo[]): TemplateResult {
    const { board, period } = this;
    const card = cardOf(board?.game);
    if (!board || !card) {
      const action = html`<a class="button solid" href="leaderboards">${msg('Leaderboards')}</a>`;
      return notice(
        msg('There is no such leaderboard'),
        msg('The address may be mistyped.'),
        action,
      );
    }
    const siblings = boards.filter(({ bots }) => bots === board.bots);
    const firstOf = ({ id }: GameCard): BoardInfo =>
      siblings.find(({ game }) => game === id) ?? board;
    const facts = [
      describeOptions(card, board.mode, board.options),
      board.scoring === 'time' ? msg('Fastest time') : msg('Most points'),
      board.bots ? msg('Bots only') : '',
    ];
    return html`<div class="page leaderboards accented-by-game" .style=${accentOf(card)}>
      <div class="row wrap title">
        <h1>${card.modeTitle(board.mode)}</h1>
        <p class="muted">${facts.filter(Boolean).join(' · ')}</p>
      </div>
      ${gameTabs(card, (other) => linkTo(firstOf(other), period))}
      <div class="stack filters">
        <nav class="picker" aria-label=${msg('Period')}>
          ${[...PERIODS].map(
            ([value, label]) =>
              html`<a href=${linkTo(board, value)} aria-current=${value === period}>${label()}</a>`,
          )}
        </nav>
        ${boardPickers(card, board, siblings, (other) => navigate(linkTo(other, period)))}
      </div>
      <div class="stack standings">
        ${this.page.render({
          pending: () => loading(),
          error: (error) => failure(error, () => this.page.run()),
          complete: (page) => page && this.renderPage(page, board, card),
        })}
      </div>
    </div>`;
  }

  private renderPage(
    { entries, you, total }: BoardPage,
    board: BoardInfo,
    card: GameCard,
  ): TemplateResult {
    if (total === 0) {
      const play = html`<gh-play-buttons .card=${card} .wanted=${board}></gh-play-buttons>`;
      return notice(
        msg('Nobody is on this board yet'),
        msg('Finish a game to take first place.'),
        play,
      );
    }
    const { period, pageNumber } = this;
    const isYou = (entry: BoardEntry): boolean => entry.player.id === you?.player.id;
    const lastPage = Math.ceil(total / PAGE_ROWS);
    const pageLink = (page: number, label: string): TemplateResult =>
      html`<a
        class="button small"
        href=${linkTo(board, period, page)}
        ?hidden=${page < 1 || page > lastPage}
        >${label}</a
      >`;
    return html`<table>
        <thead>
          <tr>
            <th>${msg('Rank')}</th>
            <th>${msg('Player')}</th>
            <th class="score">${board.scoring === 'time' ? msg('Time') : msg('Score')}</th>
            <th class="date">${msg('Set', { desc: 'The date on which a score was set' })}</th>
            <th class="replay"><span class="unseen">${msg('Replay')}</span></th>
          </tr>
        </thead>
        <tbody>
          ${entries.map((entry) => row(entry, board, isYou(entry)))}
          ${you && !entries.some(isYou) ? row(you, board, true) : nothing}
        </tbody>
      </table>
      <div class="row">
        <span class="muted push">${msg(str`Players: ${formatNumber(total)}`)}</span>
        ${pageLink(Math.min(pageNumber - 1, lastPage), msg('Previous page'))}
        ${pageLink(pageNumber + 1, msg('Next page'))}
      </div>`;
  }
}
