import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { DailyTableEntry } from '../../shared/protocol/api/dailies.ts';
import { dailyPath, type DailyView } from '../addresses.ts';
import { CARDS } from '../games/registry.ts';
import { nobodyYet } from '../leaderboards/leaderboard-table.ts';
import { rankingTable, rowsOfPage, type Column } from '../leaderboards/ranking-table.ts';
import { formatNumber } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { Poller } from '../net/poller.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { LightElement } from '../ui/light-element.ts';
import { polledContent } from '../ui/notices.ts';

function columns(): Column<DailyTableEntry>[] {
  const byGame = CARDS.map((card) => ({
    className: 'points',
    label: card.title(),
    cell: ({ points }: DailyTableEntry) => (card.id in points ? points[card.id] : '–'),
  }));
  return [
    ...byGame,
    { className: 'score', label: msg('Total'), cell: ({ total }) => formatNumber(total) },
  ];
}

/** One day's table across all the games, kept up to date. */
@customElement('gh-daily-table')
export class DailyTableElement extends LightElement {
  @property({ attribute: false }) view: DailyView = {};

  private readonly shown = new Poller(
    this,
    async () => {
      const { date, period, page = 1, club } = this.view;
      return {
        date,
        period,
        page,
        club,
        table: await api.dailyTable({ date, period, club, ...rowsOfPage(page) }),
      };
    },
    () => dailyPath(this.view),
  );

  constructor() {
    super();
    keepFocus(this);
  }

  override render(): TemplateResult {
    return polledContent(this.shown, ({ date, period, page, club, table }) => {
      if (table.total === 0) return nobodyYet(date);
      const { you } = table;
      return html`${rankingTable({
          ...table,
          page,
          columns: columns(),
          around: you ? [you] : [],
          aroundOffset: table.yourOffset ?? 0,
          linkTo: (other) => dailyPath({ date, period, club, page: other }),
        })}
        <p class="caption">
          ${msg('Each game gives up to 100 points: the share of its players who did no better than you.')}
          ${period && msg('The days from Monday to Sunday add up.')}
        </p>`;
    });
  }
}
