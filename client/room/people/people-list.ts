import { NO_NAME } from '../../../shared/match/players.ts';
import './person-menu.ts';
import './people.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Player } from '../../../shared/match/log.ts';
import { avatar, playerName } from '../../ui/avatar.ts';
import { badgeNumbered } from '../../ui/badges.ts';
import { showDialog } from '../../ui/dialogs.ts';
import { askToReport, mayReport } from '../../ui/report-button.ts';
import type { RoomContext } from '../room-context.ts';

export function personMenu(context: RoomContext, player: Player): TemplateResult | undefined {
  if (!context.room.can.includes('moderate')) return undefined;
  return html`<gh-person-menu .context=${context} .player=${player}></gh-person-menu>`;
}

/** Everyone else whose name the room shows, for a host who has no lobby in front of them. */
export function peopleList(context: RoomContext): TemplateResult | undefined {
  const { room, connection } = context;
  const named = [...room.seats, ...(room.cup?.table ?? []), ...connection.chat];
  const players = [...named.map(({ player }) => player), ...room.watchers].filter(
    ({ id, name }) => id !== room.hostId && name !== NO_NAME,
  );
  if (players.length === 0 || !room.can.includes('moderate')) return undefined;
  return html`<ul class="rows tight people-list">
    ${repeat(
      new Map(players.map((player) => [player.id, player])).values(),
      ({ id }) => id,
      (player) =>
        html`<li>
          ${avatar(badgeNumbered(connection.people.badgeOf(player)))}
          <span class="row push">${playerName(player)}</span> ${personMenu(context, player)}
        </li>`,
    )}
  </ul>`;
}

/** One quiet button for the whole lobby, which asks whose name it is about. */
export function reportNameButton({ room, session }: RoomContext): TemplateResult | undefined {
  const players = [...room.seats.map(({ player }) => player), ...room.watchers].filter((player) =>
    mayReport(session, player),
  );
  if (players.length === 0) return undefined;
  const choose = async (): Promise<void> => {
    const id = await showDialog(
      msg('Report a name'),
      () =>
        html`<form method="dialog" class="stack">
          ${players.map((player) => html`<button class="button" value=${player.id}><bdi>${player.name}</bdi></button>`)}
          <button class="button quiet">${msg('Cancel')}</button>
        </form>`,
    );
    const player = players.find((each) => each.id === id);
    if (player) await askToReport({ kind: 'name', playerId: id }, player);
  };
  return html`<button class="button quiet small report-name" @click=${choose}>
    ${msg('Report a name')}
  </button>`;
}
