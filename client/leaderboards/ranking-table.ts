import './ranking-table.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Player } from '../../shared/match/log.ts';
import { profilePath } from '../addresses.ts';
import { formatNumber } from '../locales/format.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';

const PAGE_ROWS = 20;
const PODIUM_RANKS = 3;

interface Ranked {
  rank: number;
  player: Player;
}

export interface Column<Entry> {
  className: string;
  label: unknown;
  cell(entry: Entry): unknown;
}

export interface Ranking<Entry> {
  columns: Column<Entry>[];
  entries: Entry[];
  page: number;
  total: number;
  you: Entry | null;
  /** The player's own row and its neighbours, a slice of the whole ranking from `aroundOffset`. */
  around: Entry[];
  aroundOffset: number;
  linkTo: (page: number) => string;
}

export function rowsOfPage(page = 1): { limit: number; offset: number } {
  return { limit: PAGE_ROWS, offset: (page - 1) * PAGE_ROWS };
}

const pageOfRow = (index: number): number => Math.floor(index / PAGE_ROWS) + 1;

function row<Entry extends Ranked>(entry: Entry, { columns, you }: Ranking<Entry>): TemplateResult {
  const { rank, player } = entry;
  const isYou = player.id === you?.player.id;
  return html`<tr class=${isYou ? 'you' : ''}>
    <td><span class="rank ${rank <= PODIUM_RANKS ? 'top' : ''}">${formatNumber(rank)}</span></td>
    <td>
      <a class="row player" href=${profilePath(player.id)}
        >${avatar(playerBadge(player))} ${playerName(player, isYou)}</a
      >
    </td>
    ${columns.map((column) => html`<td class=${column.className}>${column.cell(entry)}</td>`)}
  </tr>`;
}

/** The page's rows, with those of the player's neighbourhood that are not on it before or after. */
function rows<Entry extends Ranked>(ranking: Ranking<Entry>): unknown {
  const { entries, around, aroundOffset, columns, linkTo } = ranking;
  const { offset } = rowsOfPage(ranking.page);
  const pinned = around.filter(
    ({ player }) => !entries.some((entry) => entry.player.id === player.id),
  );
  const keyed = (list: Entry[]): [string, TemplateResult][] =>
    list.map((entry) => [entry.player.id, row(entry, ranking)]);
  const skipped = (from: number, to: number): [string, TemplateResult][] => {
    if (pinned.length === 0 || entries.length === 0 || from >= to) return [];
    const label = msg(str`${formatNumber(to - from)} more`);
    const page = pageOfRow(from < offset ? to - 1 : from);
    return [
      [
        'skipped',
        html`<tr class="skipped">
          <td></td>
          <td><a href=${linkTo(page)}>${label}</a></td>
          ${columns.map(({ className }) => html`<td class=${className}></td>`)}
        </tr>`,
      ],
    ];
  };
  const all =
    aroundOffset < offset
      ? [...keyed(pinned), ...skipped(aroundOffset + around.length, offset), ...keyed(entries)]
      : [...keyed(entries), ...skipped(offset + entries.length, aroundOffset), ...keyed(pinned)];
  return repeat(
    all,
    ([key]) => key,
    ([, content]) => content,
  );
}

function paging<Entry extends Ranked>({
  page,
  total,
  you,
  around,
  aroundOffset,
  linkTo,
}: Ranking<Entry>): TemplateResult {
  const lastPage = pageOfRow(total - 1);
  const ownIndex = around.findIndex(({ player }) => player.id === you?.player.id);
  const link = (to: number, label: string): unknown =>
    to >= 1 && to <= lastPage && to !== page
      ? html`<a class="button small" href=${linkTo(to)}>${label}</a>`
      : nothing;
  return html`<div class="row wrap paging">
    <span class="muted push">${msg(str`Players: ${formatNumber(total)}`)}</span>
    ${ownIndex >= 0 ? link(pageOfRow(aroundOffset + ownIndex), msg('Your page')) : nothing}
    ${link(Math.min(page - 1, lastPage), msg('Previous page'))} ${link(page + 1, msg('Next page'))}
  </div>`;
}

/** One page of a ranking. The player's own row is always in it, and stays in sight. */
export function rankingTable<Entry extends Ranked>(ranking: Ranking<Entry>): TemplateResult {
  return html`<table class="ranking">
      <thead>
        <tr>
          <th>${msg('Rank')}</th>
          <th>${msg('Player')}</th>
          ${ranking.columns.map(({ className, label }) => html`<th class=${className}>${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows(ranking)}
      </tbody>
    </table>
    ${paging(ranking)}`;
}
