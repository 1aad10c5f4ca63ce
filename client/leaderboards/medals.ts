import './medals.css';
import { msg, str } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import type { LeaderboardInfo } from '../../shared/protocol/api/leaderboards.ts';
import { medalFor, MEDALS, nextMedal, type Medal, type Medals } from '../../shared/match/medals.ts';
import { formatScore } from '../locales/format.ts';

/** Each has a shape of its own as well as a colour. */
const SHAPES: Record<Medal, string> = {
  gold: 'M12 6.5l2.7 5.3 5.9.9-4.3 4.1 1 5.9-5.3-2.8-5.3 2.8 1-5.9-4.3-4.1 5.9-.9z',
  silver: 'M12 7l8 8-8 8-8-8z',
  bronze: 'M12 8.5a7 7 0 1 0 0 14a7 7 0 0 0 0-14z',
};

export function medalName(medal: Medal): string {
  return { gold: msg('Gold'), silver: msg('Silver'), bronze: msg('Bronze') }[medal];
}

/** Without a medal, the empty place for one. */
export function medalIcon(medal: Medal | undefined): TemplateResult {
  const drawing = medal
    ? svg`<path class="ribbon" d="M7 1h4l1 4 1-4h4l-3 8h-4z" /><path class=${medal} d=${SHAPES[medal]} />`
    : svg`<circle cx="12" cy="13" r="7.5" />`;
  return html`<svg class="medal" viewBox="0 0 24 24" aria-hidden="true">${drawing}</svg>`;
}

/** The medal that a score has won, and what the next one takes. */
export function medalStanding(
  medals: Medals,
  scoring: LeaderboardInfo['scoring'],
  score?: number,
): TemplateResult {
  const [won, next] = [
    score === undefined ? undefined : medalFor(medals, score),
    nextMedal(medals, score),
  ];
  return html`<div class="row medal-standing">
    ${medalIcon(won)}
    <div>
      <b ?hidden=${!won}>${won && medalName(won)}</b>
      <p class="caption" ?hidden=${!next}>
        ${next && msg(str`${medalName(next)} at ${formatScore(medals[next], scoring)}`)}
      </p>
    </div>
  </div>`;
}

export function medalScale(medals: Medals, scoring: LeaderboardInfo['scoring']): TemplateResult {
  return html`<p class="row wrap medal-scale">
    ${MEDALS.map((medal) => html`<span class="row">${medalIcon(medal)} <span class="unseen">${medalName(medal)}</span> ${formatScore(medals[medal], scoring)}</span>`)}
  </p>`;
}

export function medalCount(medal: Medal, count: number): TemplateResult {
  return html`<span class="row medal-count" role="img" aria-label="${medalName(medal)}: ${count}">
    ${count > 0 ? [medalIcon(medal), count] : html`<span class="muted">–</span>`}
  </span>`;
}
