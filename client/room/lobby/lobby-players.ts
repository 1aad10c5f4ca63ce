import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Player } from '../../../shared/match/log.ts';
import { cappedAt, strengthsUpTo } from '../../../shared/match/strength.ts';
import type { Seat } from '../../../shared/protocol/server-messages.ts';
import { askForName } from '../../account/name-form.ts';
import { teamMark } from '../../cups/teams.ts';
import { avatar, playerName, presence, strengthName } from '../../ui/avatar.ts';
import { badgeNumbered } from '../../ui/badges.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { sectionHead } from '../../ui/notices.ts';
import { personMenu, reportNameButton } from '../people/people-list.ts';
import type { RoomContext } from '../room-context.ts';

function readiness({ room }: RoomContext, { player, ready }: Seat): TemplateResult {
  if (player.id === room.hostId) return html`<span class="muted">${msg('Host')}</span>`;
  return html`<span class="row readiness ${ready ? 'ok' : 'muted'}">
    <span class="word">${ready ? msg('Ready') : msg('Not ready')}</span>
    <span class="mark">${ready ? icon('check') : nothing}</span>
  </span>`;
}

/** For oneself, renaming. For the host, removing a bot, and a menu for anyone who needs more. */
function playerAction(context: RoomContext, player: Player): TemplateResult | undefined {
  const { connection, session, room } = context;
  const button = (label: string, name: IconName, act: () => unknown): TemplateResult =>
    html`<button class="button quiet small square" aria-label=${label} title=${label} @click=${act}>
      ${icon(name)}
    </button>`;
  if (room.can.includes('team')) return personMenu(context, player);
  if (player.id === session.player.id)
    return room.generatedNames || session.listedIn
      ? undefined
      : button(msg('Change your name'), 'pencil', askForName);
  if (!player.strength || !room.can.includes('remove')) return personMenu(context, player);
  const remove = (): boolean => connection.send({ type: 'remove', playerId: player.id });
  return button(msg(str`Remove ${player.name}`), 'close', remove);
}

function seatRow(context: RoomContext, seat: Seat, index: number): TemplateResult {
  const { player, badge, wins } = seat;
  const team = context.room.cup?.table.find((row) => row.player.id === player.id)?.team;
  return html`<li>
    ${avatar(badgeNumbered(badge))}
    <span class="row push"
      >${playerName(cappedAt(player, context.mode.strongestBot), index === context.room.you)}
      ${teamMark(team)} ${presence(seat)}</span
    >
    ${wins > 0 ? html`<b class="wins">${wins === 1 ? msg('1 win') : msg(str`${wins} wins`)}</b>` : nothing}
    ${readiness(context, seat)} ${playerAction(context, player)}
  </li>`;
}

function botButtons({ room, mode, connection }: RoomContext): TemplateResult | undefined {
  if (!room.can.includes('addBot')) return undefined;
  return html`<div class="row add-bot" role="group" aria-label=${msg('Add a bot')}>
    <span class="muted push">${msg('Add a bot')}</span>
    ${strengthsUpTo(mode.strongestBot).map(
      (strength) =>
        html`<button
          class="button small"
          @click=${() => connection.send({ type: 'addBot', strength })}
        >
          ${strengthName(strength)}
        </button>`,
    )}
  </div>`;
}

function watchers(context: RoomContext): TemplateResult | undefined {
  const { room } = context;
  const others = room.watchers.filter(({ id }) => id !== room.hostId);
  if (others.length === 0) return undefined;
  return html`<ul class="row wrap watchers" aria-label=${msg('Watching')}>
    <li class="row muted">${icon('eye')} ${msg(str`${room.watcherCount} watching`)}</li>
    ${repeat(
      others,
      ({ id }) => id,
      (player) => html`<li class="row">${playerName(player)} ${playerAction(context, player)}</li>`,
    )}
  </ul>`;
}

export function lobbyPlayers(context: RoomContext): TemplateResult {
  const { room, rules } = context;
  return html`<section class="stack lobby-players">
    <div>
      ${sectionHead(msg('Players'), msg(str`${room.seats.length} of ${rules.seats.max} seats`))}
      <ol class="rows players">
        ${repeat(
          room.seats,
          (seat) => seat.player.id,
          (seat, index) => seatRow(context, seat, index),
        )}
        <li class="muted" ?hidden=${room.seats.length > 0}>${msg('Nobody has joined yet.')}</li>
      </ol>
    </div>
    ${botButtons(context)} ${watchers(context)} ${reportNameButton(context)}
  </section>`;
}
