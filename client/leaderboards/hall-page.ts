import './lately.ts';
import './hall-page.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PLACE_POINTS, type Hall, type OverallRow } from '../../shared/protocol/api/hall.ts';
import { MEDALS } from '../../shared/match/medals.ts';
import { hallPath, leaderboardPath, profilePath } from '../addresses.ts';
import { accentOf, gameIcon, type GameCard } from '../games/card.ts';
import { gameTabs } from '../games/game-tabs.ts';
import { describeOptions } from '../games/options.ts';
import { cardOf } from '../games/registry.ts';
import { formatNumber, formatPlace, formatScore } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { Poller } from '../net/poller.ts';
import { openSession } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { openRoom, raceGhost } from '../start/open-room.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { polledContent, sectionHead } from '../ui/notices.ts';
import { clubIn } from './club-tabs.ts';
import { leaderboardName } from './leaderboard-name.ts';
import { medalCount, medalName, medalStanding } from './medals.ts';

type MainRow = Hall['main'][number];

function overallTable(rows: OverallRow[], ownId: string): TemplateResult {
  const row = ({ rank, player, records, medals, points }: OverallRow): TemplateResult =>
    html`<tr class=${player.id === ownId ? 'you' : ''}>
      <th scope="row">
        <a class="row" href=${profilePath(player.id)}>
          <span class="place ${rank <= 3 ? 'top' : ''}">${rank}</span>
          ${avatar(playerBadge(player))} ${playerName(player, player.id === ownId)}
        </a>
      </th>
      <td class="records-held">${records > 0 ? records : html`<span class="muted">–</span>`}</td>
      ${MEDALS.map((medal) => html`<td>${medalCount(medal, medals[medal])}</td>`)}
      <td class="total">${points}</td>
    </tr>`;
  return html`<table class="overall">
    <thead>
      <tr>
        <th scope="col">${msg('Player')}</th>
        <th scope="col" class="records-held">${msg('Records')}</th>
        ${MEDALS.map((medal) => html`<th scope="col">${medalName(medal)}</th>`)}
        <th scope="col" class="total">${msg('Points')}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
}

function overall({ overall: rows, main }: Hall, ownId: string): TemplateResult {
  const scale = msg(str`1st on a board scores ${PLACE_POINTS[0]}, 2nd ${PLACE_POINTS[1]}`);
  const invitation = html`<div class="card stack">
    <b>${msg(str`All ${main.length} records are still to be set`)}</b>
    <p class="muted">
      ${msg('Finish any game here to hold its record. Each has a bronze, a silver and a gold to win.')}
    </p>
  </div>`;
  return html`<section class="overall-section ${rows.length > 0 ? '' : 'stack'}">
    ${sectionHead(msg('Overall'), scale)}
    ${rows.length > 0 ? overallTable(rows, ownId) : invitation}
    <p class="caption" ?hidden=${rows.length === 0}>
      ${msg(str`Points and medals are from the ${main.length} main boards.`)}
    </p>
  </section>`;
}

function holder({ board, record }: MainRow, ownId: string): TemplateResult {
  if (!record) return html`<p class="muted holder">${msg('No record yet')}</p>`;
  return html`<div class="row holder">
    ${avatar(playerBadge(record.player))}
    <div>
      <b>${formatScore(record.score, board.scoring)}</b>
      <p class="row">${record.player.id === ownId ? msg('You') : playerName(record.player)}</p>
    </div>
  </div>`;
}

function ownBest({ board, you, total }: MainRow): TemplateResult {
  if (!you) return html`<p class="muted own-best none">${msg('Not played')}</p>`;
  return html`<div class="own-best">
    <b><span class="label">${msg('Your best')}</span> ${formatScore(you.score, board.scoring)}</b>
    <p class="caption">${msg(str`${formatPlace(you.rank)} of ${formatNumber(total)}`)}</p>
  </div>`;
}

function otherBoards({ others }: Hall, club: string | undefined): TemplateResult | undefined {
  if (others.length === 0) return undefined;
  const row = ({ board, player, score }: Hall['others'][number]): TemplateResult =>
    html`<li>
      <a class="link push" href=${leaderboardPath({ board, club })}>${leaderboardName(board)}</a>
      <span class="row">${playerName(player)}</span> <b>${formatScore(score, board.scoring)}</b>
    </li>`;
  return html`<details class="other-boards">
    <summary>${msg(str`Other boards (${others.length})`)}</summary>
    <ul class="rows tight">
      ${others.map(row)}
    </ul>
  </details>`;
}

/** The whole hall on one page, or a club's part of it. */
@customElement('gh-hall')
export class HallPage extends LightElement {
  @property({ attribute: false }) query = new URLSearchParams();
  private readonly opening = new AsyncAction(this);
  private readonly shown = new Poller(
    this,
    async () => ({
      ownId: (await openSession()).player.id,
      hall: await api.hall({ club: clubIn(this.query) }),
    }),
    () => this.query.toString(),
  );

  override render(): TemplateResult {
    const club = clubIn(this.query);
    const firstOf = ({ id }: GameCard): string => {
      const board = this.shown.value?.hall.main.find((row) => row.board.game === id)?.board;
      return board ? leaderboardPath({ board, club }) : hallPath(club);
    };
    setTitle(msg('Leaderboards'));
    return html`<main class="page hall">
      <div class="row wrap">
        <h1 class="push">${msg('Leaderboards')}</h1>
        <gh-club-tabs .club=${club} .linkTo=${hallPath}></gh-club-tabs>
        ${gameTabs(undefined, firstOf, html`<a href=${hallPath(club)} aria-current="true">${msg('Overall')}</a>`)}
      </div>
      ${polledContent(
        this.shown,
        ({ hall, ownId }) =>
          html`<div class="hall-columns">
            ${overall(hall, ownId)} ${this.renderRecords(hall, ownId, club)}
            <gh-lately .club=${club}></gh-lately>
          </div>`,
      )}
    </main>`;
  }

  private renderRecords(hall: Hall, ownId: string, club: string | undefined): TemplateResult {
    const held = hall.main.filter(({ you }) => you?.rank === 1).length;
    return html`<section class="records" aria-label=${msg('Records')}>
      ${sectionHead(msg('Records'), held > 0 ? msg(str`You hold ${held} of ${hall.main.length}`) : nothing)}
      <p class="caption record-head" aria-hidden="true">
        <span>${msg('Leaderboard')}</span><span>${msg('Record holder')}</span
        ><span>${msg('Your best')}</span><span>${msg('Your medal')}</span>
      </p>
      <ul>
        ${hall.main.map((row) => this.renderRecord(row, ownId, club))}
      </ul>
      ${this.opening.renderError()} ${otherBoards(hall, club)}
    </section>`;
  }

  private renderRecord(
    row: MainRow,
    ownId: string,
    club: string | undefined,
  ): TemplateResult | undefined {
    const { board, record, you } = row;
    const card = cardOf(board.game);
    if (!card) return undefined;
    // A ghost race is unranked, so a first result comes before it.
    const rival = board.scoring === 'time' && you && you.rank > 1 ? record : null;
    const open = (): Promise<void> =>
      rival
        ? raceGhost(rival.matchId, rival.player.id)
        : openRoom(card, 'alone', board.mode, board.options);
    return html`<li
      class="accented-by-game"
      .style=${accentOf(card)}
      aria-label=${leaderboardName(board)}
    >
      <a class="row board" href=${leaderboardPath({ board, club })}>
        ${gameIcon(card)}
        <div>
          <b>${card.modeTitle(board.mode)}</b>
          <p class="caption">${describeOptions(card, board.mode, board.options)}</p>
        </div>
      </a>
      ${holder(row, ownId)} ${ownBest(row)}
      ${board.medals && medalStanding(board.medals, board.scoring, you?.score)}
      <button
        class="button small accented"
        ?disabled=${this.opening.isBusy}
        @click=${() => this.opening.run(open)}
      >
        ${rival ? [icon('ghost'), msg('Race ghost')] : [icon('play'), msg('Play', { id: 'play-now' })]}
      </button>
    </li>`;
  }
}
