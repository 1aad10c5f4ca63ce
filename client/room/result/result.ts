import './result.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Rules } from '../../../shared/match/rules.ts';
import type { Standing } from '../../../shared/match/standings.ts';
import type { ResultMessage } from '../../../shared/protocol/server-messages.ts';
import { askForName } from '../../account/name-form.ts';
import { figureOf, hasWinner } from '../../board/final-places.ts';
import { isCooperative } from '../../games/card.ts';
import { formatGap, formatPlace, formatTime } from '../../locales/format.ts';
import { avatar, playerName } from '../../ui/avatar.ts';
import { seatBadge } from '../../ui/badges.ts';
import { icon } from '../../ui/icons.ts';
import type { RoomContext } from '../room-context.ts';
import { nextSteps } from './next-steps.ts';
import { podium } from './podium.ts';
import { resultCards } from './result-cards.ts';

function headline(standings: Standing[], own: Standing | undefined, rules: Rules): string {
  if (standings[0].unranked === 'error') return msg('The match was stopped');
  if (standings.length === 1) {
    if (rules.scoring === 'points') return msg('Game over');
    return standings[0].score === null ? msg('Not finished') : msg('Congratulations!');
  }
  if (!hasWinner(standings, rules.scoring))
    return rules.scoring === 'time' ? msg('Nobody finished') : msg('Nobody won');
  if (!own) return msg('Final standings');
  const ghost = standings.find(({ player }) => player.ghost);
  if (ghost) return ghostHeadline(own, ghost);
  if (own.place > 1) return msg(str`You came ${formatPlace(own.place)}`);
  return standings[1].place === 1 ? msg('You tied for first') : msg('You won');
}

/** By the clock and not by place, because a time includes its pauses. */
function ghostHeadline(own: Standing, ghost: Standing): string {
  if (own.score === null || ghost.score === null) return msg('The ghost won');
  if (own.score === ghost.score) return msg('Level with the ghost');
  const gap = formatGap(own.score - ghost.score, 'time');
  return own.score < ghost.score
    ? msg(str`${gap} ahead of the ghost`)
    : msg(str`${gap} behind the ghost`);
}

function teamHeadline([best]: Standing[]): string {
  return best.score === null ? msg('Not finished') : msg('You did it together');
}

function loneScore(standing: Standing, rules: Rules): TemplateResult | undefined {
  if (rules.scoring !== 'time' || standing.score === null) return undefined;
  const { pausedMs } = standing;
  return html`<b class="final-time">${figureOf(standing, rules.scoring)}</b>
    ${pausedMs && html`<p class="caption">${msg(str`Includes ${formatTime(pausedMs, 1)} paused`)}</p>`}`;
}

function field(standings: Standing[], own: Standing | undefined, rules: Rules): TemplateResult {
  const isLevel = standings.every(({ place }) => place === 1);
  const hasPodium = hasWinner(standings, rules.scoring);
  return html`<div>
    ${hasPodium ? podium(standings, rules.scoring) : nothing}
    <ol class="rows tight">
      ${standings.slice(hasPodium ? 3 : 0).map(
        (standing) =>
          html`<li>
            <span class="muted" ?hidden=${isLevel}>${standing.place}</span
            >${avatar(seatBadge(standing.seat))}
            <span class="row push">${playerName(standing.player, standing === own)}</span>
            <b>${figureOf(standing, rules.scoring)}</b>
          </li>`,
      )}
    </ol>
  </div>`;
}

function tally({ room }: RoomContext): TemplateResult | undefined {
  const winners = room.seats.filter(({ wins }) => wins > 0);
  if (winners.length === 0 || room.challenge) return undefined;
  return html`<ul class="row wrap tally" aria-label=${msg('Wins in this room')}>
    <li class="muted">${msg('Wins in this room')}</li>
    ${winners
      .sort((a, b) => b.wins - a.wins)
      .map(
        ({ player, wins }) =>
          html`<li class="row"><bdi class="name">${player.name}</bdi> ${wins}</li>`,
      )}
  </ul>`;
}

function nameOffer(): TemplateResult {
  return html`<button class="button quiet small name-offer" @click=${askForName}>
    ${icon('pencil')} ${msg('Set your name')}
  </button>`;
}

/** `remark` is the game's own word on how the viewer's match ended. */
export function resultPanel(
  context: RoomContext,
  result: ResultMessage,
  remark?: string,
): TemplateResult {
  const { rules, session } = context;
  const { matchId, standings } = result;
  const own = standings.find(({ player }) => player.id === session.player.id && !player.ghost);
  const isRanked = own !== undefined && !own.unranked;
  const isTeam = isCooperative(context.card, rules.mode);
  return html`<section class="stack result ${isRanked ? 'ranked' : ''}" aria-label=${msg('Result')}>
    <div class="headline" role="status" tabindex="-1">
      <h2>${isTeam ? teamHeadline(standings) : headline(standings, own, rules)}</h2>
      <p class="muted">${remark}</p>
      ${standings.length === 1 ? loneScore(standings[0], rules) : nothing}
    </div>
    ${standings.length > 1 ? field(standings, own, rules) : nothing}
    ${isRanked && !session.hasAccount ? nameOffer() : nothing}
    ${own && resultCards(context, result, own)} ${tally(context)} ${nextSteps(context, matchId)}
  </section>`;
}
