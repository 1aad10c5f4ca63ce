import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RatingChange } from '../../../shared/protocol/api/matches.ts';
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
          return own
            ? ratingLine(own)
            : html`<p class="muted">
                ${msg('Unrated, because your rival is no longer on this server.')}
              </p>`;
        },
      })}
    </div>`;
  }
}
