import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LeaderboardInfo } from '../../shared/protocol/api/leaderboards.ts';
import type { Progress } from '../../shared/protocol/api/profiles.ts';
import { explain } from '../locales/errors.ts';
import { formatGap, formatScore, gapBetween } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { facts } from '../ui/facts.ts';
import { LightElement } from '../ui/light-element.ts';
import { bestsSoFar, progressChart } from './progress-chart.ts';

function summary(progress: Progress, { scoring }: LeaderboardInfo): TemplateResult {
  const { points, earlierBest } = progress;
  if (points.length === 0)
    return html`<p class="muted">${msg('Ranked results on this board are charted here.')}</p>`;
  const scores = points.map(({ score }) => score);
  const best = bestsSoFar(progress, scoring)[points.length - 1];
  const gain = scoring === 'rating' ? 0 : gapBetween(best, earlierBest ?? scores[0], scoring);
  const caption =
    scoring === 'rating'
      ? msg(str`The last ${points.length} rated matches.`)
      : msg(str`The last ${points.length} runs. The line is the best so far.`);
  return html`${facts([
    [msg('Best', { id: 'best-result' }), formatScore(best, scoring)],
    [msg('Improved by'), gain && html`<span class="ok">${formatGap(gain, scoring)}</span>`],
    [msg('Latest'), points.length > 1 && formatScore(scores[scores.length - 1], scoring)],
  ])}
  ${
    points.length > 1
      ? html`${progressChart(progress, scoring)}
          <p class="caption">${caption}</p>`
      : html`<p class="muted">${msg('The chart starts with a second result.')}</p>`
  }`;
}

/** How one player's latest results on one board have gone. */
@customElement('gh-progress-card')
export class ProgressCard extends LightElement {
  @property({ attribute: false }) heading: unknown;
  @property() playerId = '';
  @property({ attribute: false }) board!: LeaderboardInfo;

  private readonly progress = new Task(
    this,
    ([playerId, leaderboardId]) => api.progress(playerId, leaderboardId),
    () => [this.playerId, this.board.id] as const,
  );

  override render(): TemplateResult {
    return html`<section class="card stack progress-card">
      ${this.heading}
      ${this.progress.render({
        pending: () => html`<p class="muted">${msg('Loading…')}</p>`,
        error: (error) =>
          html`<p class="muted">${explain(error)}</p>
            <button class="button" @click=${() => this.progress.run()}>
              ${msg('Try again')}
            </button>`,
        complete: (progress) => summary(progress, this.board),
      })}
    </section>`;
  }
}
