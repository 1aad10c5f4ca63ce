import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { ClubRow, RoomRow } from '../../shared/protocol/api/admin.ts';
import { gameRow } from '../games/game-rows.ts';
import { navigate } from '../router.ts';
import { confirmed } from '../ui/dialogs.ts';
import { adminApi } from './admin-api.ts';
import { adminList, type Act } from './admin-list.ts';

export function roomsTab(): TemplateResult {
  return adminList({
    load: adminApi.rooms,
    keyOf: ({ code }) => code,
    searchLabel: msg('Search by code or player'),
    empty: msg('No room is open.'),
    row: roomRow,
  });
}

function roomRow(room: RoomRow, act: Act): unknown {
  const { code, host, seated, inPlay } = room;
  const watch = async (): Promise<void> => {
    await adminApi.watchRoom(code);
    navigate(`r/${code}?watch=1`);
  };
  const close = async (): Promise<void> => {
    const text = msg('Everyone is put out. A match with company ends without a result.');
    if (await confirmed(msg(str`Close room ${code}?`), text, msg('Close the room')))
      await adminApi.closeRoom(code);
  };
  return gameRow(
    room,
    inPlay ? msg(str`${seated} playing`) : msg(str`${seated} seated`),
    html`<div class="measures">
      ${act(msg('Watch'), watch)} ${act(msg('Close the room'), close, 'danger')}
    </div>`,
    [code, host?.name].filter(Boolean).join(' · '),
  );
}

export function clubsTab(): TemplateResult {
  return adminList({
    load: adminApi.clubs,
    keyOf: ({ id }) => id,
    searchLabel: msg('Search by club or owner'),
    empty: msg('There are no clubs.'),
    row: clubRow,
  });
}

function clubRow({ id, name, owner, members }: ClubRow, act: Act): TemplateResult {
  const erase = async (): Promise<void> => {
    const text = msg('Its seasons and its listed members go too. This cannot be undone.');
    if (await confirmed(msg(str`Delete ${name}?`), text, msg('Delete for good')))
      await adminApi.deleteClub(id);
  };
  return html`<li>
    <div class="push">
      <b><bdi>${name}</bdi></b>
      <p class="caption">${msg(str`Members: ${members} · owned by ${owner.name}`)}</p>
    </div>
    ${act(msg('Delete'), erase, 'danger')}
  </li>`;
}
