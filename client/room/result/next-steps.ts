import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { isServerRun } from '../../../shared/match/players.ts';
import type { RoomMessage } from '../../../shared/protocol/server-messages.ts';
import { dailyPath, replayPath } from '../../addresses.ts';
import { modesFor } from '../../games/card.ts';
import { isWatchingByChoice } from '../../net/browser-socket.ts';
import { icon } from '../../ui/icons.ts';
import type { RoomContext } from '../room-context.ts';

function againLabel({ challenge, seats }: RoomMessage): string {
  if (challenge) return challenge === 'ghost' ? msg('Race again') : msg('Practise');
  return seats.length > 1 ? msg('Rematch') : msg('Play again');
}

function otherSteps(
  { room, card, session, isHost, showLobby, showReplay }: RoomContext,
  matchId: string,
): TemplateResult {
  // A daily's replay is still secret.
  if (room.challenge === 'daily')
    return html`<a class="button" href=${dailyPath()}>${msg('Today’s challenges')}</a>`;
  const isConfined = session.listedIn !== null && room.clubId === null;
  const hasLobby = !room.challenge && !isConfined && modesFor(card, 'together').length > 0;
  const lobbyLabel = room.seats.length > 1 ? msg('Back to the lobby') : msg('Invite friends');
  const watched = room.you === null ? undefined : session.player.id;
  return html`${hasLobby ? html`<button class="button" @click=${showLobby}>${lobbyLabel}</button>` : nothing}
  ${
    // A host who has guests stays in the room.
    isHost && room.seats.some(({ player }) => !isServerRun(player) && player.id !== room.hostId)
      ? html`<button class="button" @click=${() => showReplay(matchId)}>
          ${msg('Watch replay')}
        </button>`
      : html`<a class="button" href=${replayPath(matchId, watched)}>${msg('Watch replay')}</a>`
  }`;
}

export function nextSteps(context: RoomContext, matchId: string): TemplateResult {
  const { room, rules, isHost, connection } = context;
  const seat = room.you === null ? undefined : room.seats[room.you];
  const guests = room.seats.filter(
    ({ player }) => !isServerRun(player) && player.id !== room.hostId,
  );
  const keen = guests.filter(({ ready }) => ready).length;
  return html`<div class="stack next-steps">
    <p class="muted" ?hidden=${keen === 0}>
      ${msg(str`${keen} of ${guests.length} want a rematch`)}
    </p>
    ${
      isHost
        ? html`<button
            class="button primary large"
            ?disabled=${room.seats.length < rules.seats.min}
            @click=${context.playAgain}
          >
            ${icon('clockwise')} ${againLabel(room)}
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
    <div class="row even">${otherSteps(context, matchId)}</div>
  </div>`;
}
