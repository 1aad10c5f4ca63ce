import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_RATED_MEETINGS_A_DAY } from '../../../shared/protocol/limits.ts';
import type { RatingChange } from '../../../shared/protocol/matches.ts';
import { formatChange, formatNumber } from '../../locales/format.ts';
import { api } from '../../net/api.ts';
import { LightElement } from '../../ui/light-element.ts';

function ratingLine({ board, rating, change }: RatingChange): TemplateResult {
  const tone = change < 0 ? 'danger' : 'ok';
  return html`<p class="row rating">
      <a class="link muted push" href="leaderboards/${board}">${msg('Your rating')}</a>
      <b>${formatNumber(rating)}</b>
      <b class=${change === 0 ? 'muted' : tone}>${formatChange(change, 'rating')}</b>
    </p>
    <p class="caption" ?hidden=${change !== 0}>
      ${msg('A win raises a rating only if both sides played.')}
    </p>`;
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
        complete: ({ ratings }) => {
          const own = ratings.find(({ playerId }) => playerId === this.playerId);
          const limit = MAX_RATED_MEETINGS_A_DAY;
          return own
            ? ratingLine(own)
            : html`<p class="muted">
                ${msg(str`Unrated, because only ${limit} matches a day count against the same rival.`)}
              </p>`;
        },
      })}
    </div>`;
  }
}
