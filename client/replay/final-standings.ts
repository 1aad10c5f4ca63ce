import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Standing } from '../../shared/match/placing.ts';
import { hasOrder } from '../../shared/match/standings.ts';
import { figureOf, pausedNote } from '../board/final-places.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { badgesIn } from '../ui/badges.ts';
import { sectionHead } from '../ui/notices.ts';
import type { Playback } from './playback.ts';

/** How the match ended. With company, each row is the button that follows its player. */
export function finalStandings(playback: Playback): TemplateResult {
  const { replay, match } = playback.seekable;
  const badges = badgesIn(playback);
  const cellsOf = (standing: Standing): TemplateResult =>
    html`${avatar(badges[standing.seat])}
      <span class="row push">${playerName(standing.player)}</span>
      <b>${figureOf(standing, match.rules.scoring)}</b>`;
  const isOrdered = hasOrder(replay.standings, match.rules);
  const choice = (standing: Standing): TemplateResult =>
    html`<li>
      <button
        class="row"
        aria-pressed=${standing.seat === playback.seat}
        @click=${() => (playback.seat = standing.seat)}
      >
        <span class="muted place" ?hidden=${!isOrdered}>${standing.place}</span>
        ${cellsOf(standing)}
      </button>
    </li>`;
  const hasCompany = replay.standings.length > 1;
  return html`<section class="final-standings">
    ${hasCompany ? sectionHead(msg('Result'), msg('Pick whom to follow')) : sectionHead(msg('Result'))}
    <ol>
      ${hasCompany ? replay.standings.map(choice) : html`<li><p class="row">${cellsOf(replay.standings[0])}</p></li>`}
    </ol>
    ${pausedNote(replay.standings[0])}
  </section>`;
}
