import type { Standing } from '../../../shared/match/placing.ts';
import './result.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { PlayRules } from '../../../shared/match/rules.ts';
import { hasOrder, winnersOf } from '../../../shared/match/standings.ts';
import type { ResultMessage } from '../../../shared/protocol/server-messages.ts';
import { askForName } from '../../account/name-form.ts';
import { figureOf, pausedNote } from '../../board/final-places.ts';
import type { GameContent } from '../../board/play-context.ts';
import { avatar, playerName } from '../../ui/avatar.ts';
import { badgeNumbered } from '../../ui/badges.ts';
import { icon } from '../../ui/icons.ts';
import { inSight } from '../../ui/in-sight.ts';
import { podium } from '../../ui/podium.ts';
import type { RoomContext } from '../room-context.ts';
import { headline } from './headline.ts';
import { nextSteps } from './next-steps.ts';
import { resultCards } from './result-cards.ts';

function finalTime(standing: Standing, rules: PlayRules): TemplateResult | undefined {
  if (rules.scoring !== 'time' || standing.score === null) return undefined;
  return html`<b class="final-time">${figureOf(standing, rules.scoring)}</b>
    ${pausedNote(standing)}`;
}

function field(
  { connection: { people }, rules }: RoomContext,
  standings: Standing[],
  own: Standing | undefined,
): TemplateResult {
  const isOrdered = hasOrder(standings, rules);
  const hasPodium = winnersOf(standings, rules).length > 0;
  const rows = standings.map((standing) => ({
    place: standing.place,
    player: people.named(standing.player),
    badge: people.badgeOf(standing.player),
    figure: figureOf(standing, rules.scoring),
    isOwn: standing === own,
  }));
  return html`<div>
    ${hasPodium ? podium(rows) : nothing}
    <ol class="rows tight">
      ${rows.slice(hasPodium ? 3 : 0).map(
        ({ place, player, badge, figure, isOwn }) =>
          html`<li class=${isOwn ? 'you' : ''} ${isOwn ? inSight : nothing}>
            <span class="muted" ?hidden=${!isOrdered}>${place}</span>${avatar(badgeNumbered(badge))}
            <span class="row push">${playerName(player, isOwn)}</span>
            <b>${figure}</b>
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

/** `words` are the game's own on how the viewer's match ended. */
export function resultPanel(
  context: RoomContext,
  result: ResultMessage,
  words: Pick<GameContent, 'headline' | 'remark'> = {},
): TemplateResult {
  const { rules, session } = context;
  const { matchId, standings } = result;
  const own = standings.find(({ player }) => player.id === session.player.id && !player.ghost);
  const isRanked = own !== undefined && !own.unranked;
  return html`<section class="stack result ${isRanked ? 'ranked' : ''}" aria-label=${msg('Result')}>
    <div class="headline" role="status" tabindex="-1">
      <h2>${headline(standings, own, rules, words.headline)}</h2>
      <p class="muted">
        ${context.room.endedByMidnight ? msg('Midnight ended this attempt, and there is a new challenge.') : words.remark}
      </p>
      ${standings.length === 1 || rules.isCooperative ? finalTime(standings[0], rules) : nothing}
    </div>
    ${standings.length > 1 ? field(context, standings, own) : nothing}
    ${
      // A cup's table follows in a moment.
      context.room.cup
        ? nothing
        : html`${isRanked && !session.hasAccount && !session.listedIn ? nameOffer() : nothing}
          ${own && resultCards(context, result, own)} ${tally(context)}
          ${nextSteps(context, matchId)}`
    }
  </section>`;
}
