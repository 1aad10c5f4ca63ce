import './rank-card.ts';
import './result.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { boardFor } from '../../shared/match/boards.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Unranked } from '../../shared/match/ranking.ts';
import type { Standing } from '../../shared/match/standings.ts';
import type { ResultMessage } from '../../shared/protocol/server-messages.ts';
import { isCooperative, modesFor } from '../games/card.ts';
import { formatPlace, formatScore, formatTime } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { isWatchingByChoice } from '../net/browser-socket.ts';
import { avatar, playerName } from './avatar.ts';
import { seatBadge } from './badges.ts';
import { icon } from './icons.ts';
import { podium } from './podium.ts';
import type { RoomContext } from './room-context.ts';

const UNRANKED: Record<Exclude<Unranked, 'bot'>, () => string> &
  Partial<Record<string, () => string>> = {
  ghost: () => msg('Unranked, because you raced a ghost on its seed.'),
  practice: () => msg('Practice: only your first attempt of the day is ranked.'),
  no_rivals: () => msg('Unrated, because a rating needs another person to play against.'),
  help: () => msg('Unranked, because you took help.'),
  help_allowed: () => msg('Unranked, because this room allows help.'),
  chosen_seed: () => msg('Unranked, because the seed was chosen.'),
  no_board: () => msg('Unranked, because these options have no leaderboard.'),
  unfinished: () => msg('Unranked, because a time needs a finish.'),
  pauses: () => msg('Unranked, because you paused more than five times.'),
  saved: () => msg('Unranked, because you saved a copy of this game.'),
  loaded_save: () => msg('Unranked, because it was loaded from a save.'),
  error: () => msg('Unranked, because the game ran into an error.'),
};

function figureOf({ score, resigned }: Standing, game: Game): string {
  if (score !== null) return formatScore(score, game.scoring);
  return resigned ? msg('Gave up') : msg('No finish');
}

function headline(standings: Standing[], own: Standing | undefined, game: Game): string {
  if (standings[0].unranked === 'error') return msg('The match was stopped');
  if (standings.length === 1) {
    if (game.scoring === 'points') return msg('Game over');
    return standings[0].score === null ? msg('Not finished') : msg('Congratulations!');
  }
  if (!own) return msg('Final standings');
  if (own.place > 1) return msg(str`You came ${formatPlace(own.place)}`);
  return standings[1].place === 1 ? msg('You tied for first') : msg('You won');
}

function teamHeadline([best]: Standing[]): string {
  return best.score === null ? msg('Not finished') : msg('You did it together');
}

function loneScore(standing: Standing, game: Game): TemplateResult | undefined {
  if (game.scoring !== 'time' || standing.score === null) return undefined;
  const { pausedMs } = standing;
  return html`<b class="final-time">${figureOf(standing, game)}</b>
    ${pausedMs && html`<p class="caption">${msg(str`Includes ${formatTime(pausedMs, 1)} paused`)}</p>`}`;
}

function field(standings: Standing[], own: Standing | undefined, game: Game): TemplateResult {
  return html`<div>
    ${podium(standings, (standing) => figureOf(standing, game))}
    <ol class="rows tight">
      ${standings.slice(3).map(
        (standing) =>
          html`<li>
            <span class="muted">${standing.place}</span>${avatar(seatBadge(standing.seat))}
            <span class="row push">${playerName(standing.player, standing === own)}</span>
            <b>${figureOf(standing, game)}</b>
          </li>`,
      )}
    </ol>
  </div>`;
}

function rankCard(
  { connection, game, module }: RoomContext,
  matchId: string,
  own: Standing,
): TemplateResult {
  const options = connection.replica?.match.options;
  const board = own.board ?? (options && boardFor(game, options)?.id);
  const unranked = own.unranked
    ? (module.unranked?.()[own.unranked] ?? UNRANKED[own.unranked]?.() ?? '')
    : '';
  if (!board) return html`<p class="card muted">${unranked}</p>`;
  return html`<gh-rank-card
    .board=${board}
    .matchId=${matchId}
    .scoring=${game.scoring}
    .unranked=${unranked}
  ></gh-rank-card>`;
}

function tally({ room }: RoomContext): TemplateResult | undefined {
  const winners = room.seats.filter(({ wins }) => wins > 0);
  if (winners.length === 0) return undefined;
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

function nextSteps(context: RoomContext, matchId: string): TemplateResult {
  const { room, game, isHost, connection } = context;
  const seat = room.you === null ? undefined : room.seats[room.you];
  const hasCompany = room.seats.length > 1;
  const guests = room.seats.filter(({ player }) => !player.strength && player.id !== room.hostId);
  const keen = guests.filter(({ ready }) => ready).length;
  return html`<div class="stack next-steps">
    <p class="muted" ?hidden=${keen === 0}>
      ${msg(str`${keen} of ${guests.length} want a rematch`)}
    </p>
    ${
      isHost
        ? html`<button
            class="button primary large"
            ?disabled=${room.seats.length < game.seats.min}
            @click=${context.playAgain}
          >
            ${icon('clockwise')} ${hasCompany ? msg('Rematch') : msg('Play again')}
          </button>`
        : seat &&
          html`<button
            class="button large ${seat.ready ? '' : 'primary'}"
            @click=${() => connection.send({ type: 'ready', ready: !seat.ready })}
          >
            ${seat.ready ? [icon('check'), msg('Waiting for the host')] : msg('Ask for a rematch')}
          </button>`
    }
    ${!isHost && !seat && isWatchingByChoice() ? html`<button class="button primary large" @click=${() => context.sit(true)}>${msg('Take a seat')}</button>` : nothing}
    <div class="row even">
      ${
        modesFor(context.card, 'together').length > 0
          ? html`<button class="button" @click=${context.showLobby}>
              ${hasCompany ? msg('Back to the lobby') : msg('Invite friends')}
            </button>`
          : nothing
      }
      <a class="button" href=${api.replayUrl(matchId)} download="gridhall-${matchId}.json">
        ${msg('Save replay')}
      </a>
    </div>
  </div>`;
}

/** `remark` is the game's own word on how the viewer's match ended. */
export function resultPanel(
  context: RoomContext,
  { matchId, standings }: ResultMessage,
  remark?: string,
): TemplateResult {
  const { game, session } = context;
  const own = standings.find(({ player }) => player.id === session.player.id);
  const isTeam = isCooperative(context.card, game.mode);
  return html`<section class="stack result" aria-label=${msg('Result')}>
    <header role="status">
      <h2>${isTeam ? teamHeadline(standings) : headline(standings, own, game)}</h2>
      <p class="muted">${remark}</p>
      ${standings.length === 1 ? loneScore(standings[0], game) : nothing}
    </header>
    ${standings.length > 1 ? field(standings, own, game) : nothing}
    ${own && game.boards.length > 0 ? rankCard(context, matchId, own) : nothing} ${tally(context)}
    ${nextSteps(context, matchId)}
  </section>`;
}
