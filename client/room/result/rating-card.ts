import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { NO_NAME } from '../../../shared/match/names.ts';
import { MAX_RATED_MEETINGS_A_DAY } from '../../../shared/protocol/limits.ts';
import type { MatchSummary, RatingChange } from '../../../shared/protocol/http/matches.ts';
import { formatChange, formatNumber } from '../../locales/format.ts';
import { api } from '../../net/api.ts';
import { LightElement } from '../../ui/light-element.ts';

function ratingLine({ board, rating, change, counted }: RatingChange): TemplateResult {
  const tone = change < 0 ? 'danger' : 'ok';
  return html`<p class="row rating">
      <a class="link muted push" href="leaderboards/${board}">${msg('Your rating')}</a>
      <b>${formatNumber(rating)}</b>
      <b class=${change === 0 ? 'muted' : tone}>${formatChange(change, 'rating')}</b>
    </p>
    <p class="caption" ?hidden=${counted}>
      ${msg('Unchanged, because one side made no move, or both left.')}
    </p>`;
}

/** The two reasons that only come out as a match is stored. */
function whyUnrated({ standings, ratings }: MatchSummary): string {
  if (ratings.length === 0 && standings.some(({ player }) => player.name === NO_NAME))
    return msg('Unrated, because your rival is no longer on this server.');
  const limit = MAX_RATED_MEETINGS_A_DAY;
  return msg(str`Unrated, because only ${limit} matches a day count against the same rival.`);
}

/** What a rated match did to one player's rating. */
@customElement('gh-rating-card')
export class RatingCard extends LightElement {
  @property() matchId = '';
  @property() playerId = '';

  private readonly match = new Task(
    this,
    ([id]) => api.match(id),
    () => [this.matchId] as const,
  );

  override render(): TemplateResult {
    return html`<div class="card stack result-card">
      ${this.match.render({
        pending: () => html`<p class="muted">${msg('Loading…')}</p>`,
        error: () =>
          html`<p class="muted">${msg('Your result is stored, but the rating did not load.')}</p>`,
        complete: (match) => {
          const own = match.ratings.find(({ playerId }) => playerId === this.playerId);
          return own ? ratingLine(own) : html`<p class="muted">${whyUnrated(match)}</p>`;
        },
      })}
    </div>`;
  }
}
