import './podium.css';
import { html, type TemplateResult } from 'lit';
import type { Scoring } from '../../../shared/match/rules.ts';
import type { Standing } from '../../../shared/match/standings.ts';
import { figureOf } from '../../board/final-places.ts';
import { avatar, playerName } from '../../ui/avatar.ts';
import { seatBadge } from '../../ui/badges.ts';

/** The first three standings. A step's height goes by place, so a tie stands level. */
export function podium(standings: Standing[], scoring: Scoring): TemplateResult {
  return html`<ol class="podium">
    ${standings.slice(0, 3).map(
      (standing) =>
        html`<li data-place=${standing.place}>
          ${avatar(seatBadge(standing.seat))} ${playerName(standing.player)}
          <span class="muted">${figureOf(standing, scoring)}</span>
          <div class="step"><b>${standing.place}</b></div>
        </li>`,
    )}
  </ol>`;
}
