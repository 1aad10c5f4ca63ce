import '../leaderboards/leaderboard-table.ts';
import './daily-table.ts';
import './daily-page.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Dailies } from '../../shared/protocol/api/dailies.ts';
import { dailyPath, earlierDateIn, pageIn, type DailyView } from '../addresses.ts';
import { accentOf } from '../games/card.ts';
import { gameTabs } from '../games/game-tabs.ts';
import { cardOf } from '../games/registry.ts';
import { clubIn } from '../leaderboards/club-tabs.ts';
import { dayPicker } from '../leaderboards/day-picker.ts';
import { formatDay } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { loadDailies } from '../net/dailies.ts';
import { Poller } from '../net/poller.ts';
import { setTitle } from '../router.ts';
import { facts } from '../ui/facts.ts';
import { LightElement } from '../ui/light-element.ts';
import { polledContent, noticePage, sectionHead } from '../ui/notices.ts';
import { timeLeft } from './challenges.ts';
import { formatStreak } from './daily-share.ts';

function today(dailies: Dailies, refresh: () => unknown): TemplateResult {
  const { challenges, streak } = dailies;
  const played = challenges.filter(({ attempt }) => attempt === 'used').length;
  return html`<div class="row page-title">
      <h1>${msg('Daily challenge')}</h1>
      <p class="muted">${formatDay(dailies.date)}</p>
    </div>
    <div class="with-aside">
      <section>
        ${sectionHead(msg('Today’s challenges'), timeLeft(dailies))}
        <gh-challenges .dailies=${dailies} @refused=${refresh}></gh-challenges>
      </section>
      <section class="card stack">
        ${facts([
          [msg('Streak'), formatStreak(streak)],
          [msg('Played today'), `${played}/${challenges.length}`],
        ])}
        <p class="muted">
          ${msg('Everyone gets the same games, gentle on Monday and hard at the weekend. Your first attempt at each is the ranked one, however it ends, and any of them keeps your streak. After that you can practise.')}
        </p>
        <gh-daily-share .dailies=${dailies}></gh-daily-share>
      </section>
    </div>`;
}

@customElement('gh-daily')
export class DailyPage extends LightElement {
  @property({ attribute: false }) query = new URLSearchParams();
  private readonly dailies = new Poller(
    this,
    () => loadDailies(clubIn(this.query)),
    () => clubIn(this.query) ?? '',
  );

  private readonly earlierDay = new Task(
    this,
    ([date, club]) => (date ? api.dailies({ date, club }) : undefined),
    () => [earlierDateIn(this.query, this.dailies.value?.date ?? ''), clubIn(this.query)] as const,
  );

  override render(): TemplateResult {
    setTitle(msg('Daily challenge'));
    if (!this.dailies.value)
      return noticePage(
        msg('Daily challenge'),
        polledContent(this.dailies, () => nothing),
      );
    return html`<main class="page daily">
      ${polledContent(this.dailies, (dailies) => [today(dailies, this.dailies.refresh), this.renderLeaderboards(dailies)])}
    </main>`;
  }

  private renderPractice(date: string): TemplateResult | undefined {
    const day = this.earlierDay.value;
    if (day?.date !== date) return undefined;
    return html`<section>
      ${sectionHead(msg(str`Practise ${formatDay(date)}`), msg('Unranked. Each game’s tab has that day’s runs to take on.'))}
      <gh-challenges .dailies=${day} isOver></gh-challenges>
    </section>`;
  }

  private renderLeaderboards({ date: todaysDate, challenges }: Dailies): TemplateResult {
    const [date, page] = [earlierDateIn(this.query, todaysDate), pageIn(this.query)];
    const board = challenges.find(({ board }) => board.game === this.query.get('game'))?.board;
    const card = cardOf(board?.game);
    const club = clubIn(this.query);
    const linkTo = (change: DailyView): string =>
      dailyPath({ game: card?.id, date, club, ...change });
    const period = !card && this.query.get('period') === 'week' ? 'week' : undefined;
    const overall = html`<a href=${linkTo({ game: undefined })} aria-current=${!card && !period}
        >${msg('Overall')}</a
      >
      <a href=${linkTo({ game: undefined, period: 'week' })} aria-current=${period !== undefined}
        >${msg('Week')}</a
      >`;
    return html`<section
      class="stack day-boards ${card ? 'accented-by-game' : ''}"
      .style=${card ? accentOf(card) : ''}
    >
      <h2>${msg('Standings')}</h2>
      <div class="with-aside day-choice">
        ${gameTabs(card, ({ id }) => linkTo({ game: id }), overall)}
        ${dayPicker(todaysDate, date, (other) => linkTo({ date: other, period }))}
      </div>
      <gh-club-tabs
        .club=${club}
        .linkTo=${(other?: string) => linkTo({ club: other })}
      ></gh-club-tabs>
      ${
        board
          ? html`<gh-leaderboard-table
              .view=${{ board, date, page, club }}
              .linkTo=${(other: number) => linkTo({ page: other })}
            ></gh-leaderboard-table>`
          : html`<gh-daily-table .view=${{ date, period, page, club }}></gh-daily-table>`
      }
      ${date && this.renderPractice(date)}
      ${board && !date ? html`<p class="caption">${msg('A daily challenge’s replays are secret until its day is over.')}</p>` : nothing}
    </section>`;
  }
}
