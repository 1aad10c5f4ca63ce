import './chat.ts';
import './invite.ts';
import './lobby.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Seat } from '../../shared/protocol/server-messages.ts';
import { gameIcon } from '../games/card.ts';
import { avatar, playerName } from './avatar.ts';
import { seatBadge } from './badges.ts';
import { icon } from './icons.ts';
import { askForName } from './name-form.ts';
import { sectionHead } from './notices.ts';
import { optionPickers } from './option-pickers.ts';
import type { RoomContext } from './room-context.ts';

function readiness({ room }: RoomContext, { player, connected, ready }: Seat): TemplateResult {
  if (!connected) return html`<span class="muted">${msg('Away')}</span>`;
  if (player.id === room.hostId) return html`<span class="muted">${msg('Host')}</span>`;
  return html`<span class="row readiness ${ready ? 'ok' : 'muted'}">
    ${ready ? msg('Ready') : msg('Not ready')}
    <span class="mark">${ready ? icon('check') : nothing}</span>
  </span>`;
}

function players(context: RoomContext): TemplateResult {
  const { room, game } = context;
  const seated = msg(str`${room.seats.length} of ${game.seats.max} seats`);
  return html`<section>
    ${sectionHead(msg('Players'), room.watchers > 0 ? `${seated} · ${msg(str`${room.watchers} watching`)}` : seated)}
    <ol class="rows players">
      ${room.seats.map(
        (seat, index) =>
          html`<li>
            ${avatar(seatBadge(index))}
            <span class="row push">
              ${playerName(seat.player, index === room.you)}
              ${
                index === room.you
                  ? html`<button class="button quiet small" @click=${askForName}>
                      ${msg('Rename')}
                    </button>`
                  : nothing
              }
            </span>
            ${readiness(context, seat)}
          </li>`,
      )}
    </ol>
  </section>`;
}

function mainAction({ room, game, isHost, connection, playAgain }: RoomContext): TemplateResult {
  if (isHost) {
    const isShort = room.seats.length < game.seats.min;
    return html`<button class="button primary large" ?disabled=${isShort} @click=${playAgain}>
      ${icon('play')} ${game.scoring === 'time' ? msg('Start race') : msg('Start')}
    </button>`;
  }
  if (room.you === null) return html``;
  const { ready } = room.seats[room.you];
  return html`<button
    class="button large ${ready ? '' : 'primary'}"
    @click=${() => connection.send({ type: 'ready', ready: !ready })}
  >
    ${ready ? msg('Not ready yet') : msg('I’m ready')}
  </button>`;
}

function role({ room, isHost }: RoomContext): string {
  if (isHost) return msg('You are the host');
  return room.you === null ? msg('You are watching') : msg('The host starts the match');
}

export function lobby(context: RoomContext): TemplateResult {
  const { room, card, module, session, connection, isHost } = context;
  return html`<main class="page lobby">
    <div class="row wrap lobby-head">
      <h1 class="row">${gameIcon(card)} ${card.modeTitle(room.mode)}</h1>
      <p class="muted push">${role(context)}</p>
      <div class="row lobby-actions">
        <button class="button large" @click=${context.leave}>${msg('Leave')}</button>
        ${mainAction(context)}
      </div>
    </div>
    <div class="lobby-columns">
      <div class="stack people">
        <gh-invite .code=${room.code} .publicUrl=${session.publicUrl}></gh-invite>
        ${players(context)}
      </div>
      <section class="stack setup">
        ${sectionHead(msg('The game'), msg('A sample; the match gets its own'))}
        <div class="sample">${module.sample?.(context.nextOptions) ?? card.art()}</div>
        ${optionPickers(card.fields(room.mode), context.nextOptions, isHost ? context.chooseOptions : undefined)}
      </section>
      ${
        session.chat
          ? html`<section class="stack talk">
              ${sectionHead(msg('Chat'))}
              <gh-chat .connection=${connection} .lines=${connection.chat}></gh-chat>
            </section>`
          : nothing
      }
    </div>
  </main>`;
}
