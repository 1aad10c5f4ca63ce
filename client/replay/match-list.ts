import type { Standing } from '../../shared/match/placing.ts';
import './match-list.css';
import { msg, str } from '@lit/localize';
import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { winnersOf } from '../../shared/match/standings.ts';
import type { MatchSummary } from '../../shared/protocol/api/matches.ts';
import { replayPath } from '../addresses.ts';
import { figureOf } from '../board/final-places.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatChange, formatDate, formatPlace } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading } from '../ui/notices.ts';

const PAGE_ROWS = 10;

function replayLink({ id, replay }: MatchSummary, playerId: string): TemplateResult {
  if (replay === 'kept')
    return html`<a class="button small replay-link" href=${replayPath(id, playerId)}
      >${msg('Watch', { id: 'watch-replay' })}</a
    >`;
  const why = replay === 'secret' ? msg('Secret today') : msg('Expired');
  return html`<span class="caption replay-link">${why}</span>`;
}

function kindOf({ daily, standings }: MatchSummary, own: Standing): string {
  if (daily) return own.unranked === 'practice' ? msg('Daily practice') : msg('Daily');
  return standings.some(({ player }) => player.ghost) ? msg('Ghost race') : '';
}

function matchRow(match: MatchSummary, playerId: string): TemplateResult | undefined {
  const { standings, ratings, finishedAt, scoring } = match;
  const own = standings.find(({ player }) => player.id === playerId && !player.ghost);
  if (!own) return undefined;
  const rating = ratings.find((change) => change.playerId === playerId);
  const isPlaced = winnersOf(standings, match).length > 0;
  const placing = [
    isPlaced && msg(str`${formatPlace(own.place)} of ${standings.length}`),
    rating && formatChange(rating.change, 'rating'),
  ];
  return gameRow(
    match,
    [formatDate(finishedAt), kindOf(match, own)].filter(Boolean).join(' · '),
    html`<div class="outcome">
        <b>${figureOf(own, scoring)}</b>
        <p class="caption">${placing.filter(Boolean).join(' · ')}</p>
      </div>
      ${replayLink(match, playerId)}`,
  );
}

/** One player's matches, newest first, each with the way to its replay. */
@customElement('gh-match-list')
export class MatchListElement extends LightElement {
  @property() playerId = '';
  @state() private offset = 0;

  private readonly page = new Task(
    this,
    async ([id, offset]) => {
      // The one beyond the page tells whether there is another page.
      const { matches } = await api.matchesOf(id, { limit: PAGE_ROWS + 1, offset });
      return matches;
    },
    () => [this.playerId, this.offset] as const,
  );

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('playerId')) this.offset = 0;
  }

  override render(): TemplateResult {
    const { value: matches, status, error } = this.page;
    if (status === TaskStatus.ERROR) return failure(error, () => this.page.run());
    if (!matches) return loading();
    const rows = matches.slice(0, PAGE_ROWS).map((match) => matchRow(match, this.playerId));
    const hasOlder = matches.length > PAGE_ROWS;
    return html`<div class="stack match-list" aria-busy=${status === TaskStatus.PENDING}>
      <ul class="rows">
        ${rows.length > 0 ? rows : html`<li class="muted">${msg('No finished matches yet.')}</li>`}
      </ul>
      ${hasOlder || this.offset > 0 ? this.renderPaging(hasOlder) : nothing}
    </div>`;
  }

  private renderPaging(hasOlder: boolean): TemplateResult {
    const turn = (rows: number): void => {
      if (this.page.status === TaskStatus.COMPLETE) this.offset += rows;
    };
    return html`<div class="row">
      <button
        class="button small push"
        ?disabled=${this.offset === 0}
        @click=${() => turn(-PAGE_ROWS)}
      >
        ${msg('Newer')}
      </button>
      <button class="button small" ?disabled=${!hasOlder} @click=${() => turn(PAGE_ROWS)}>
        ${msg('Older')}
      </button>
    </div>`;
  }
}
