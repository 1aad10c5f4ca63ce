import './podium.css';
import { html, type TemplateResult } from 'lit';
import type { Player } from '../../shared/match/log.ts';
import { avatar, playerName } from './avatar.ts';
import { badgeNumbered } from './badges.ts';

interface Step {
  player: Player;
  badge: number;
  place: number;
  figure: string;
}

/** The first three. A step's height goes by place, so a tie stands level. */
export function podium(steps: Step[]): TemplateResult {
  return html`<ol class="podium">
    ${steps.slice(0, 3).map(
      ({ player, badge, place, figure }) =>
        html`<li data-place=${place}>
          ${avatar(badgeNumbered(badge))} ${playerName(player)}
          <span class="muted">${figure}</span>
          <div class="step"><b>${place}</b></div>
        </li>`,
    )}
  </ol>`;
}
