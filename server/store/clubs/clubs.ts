import type { Club, Invitation, OwnClub, Role } from '../../../shared/protocol/api/clubs.ts';
import { isMember } from '../../../shared/protocol/club-roles.ts';
import type { Database, Tables } from '../db/schema.ts';
import { notePeopleChanged } from '../db/meta.ts';
import { consistently, exclusively } from '../db/transactions.ts';
import { deletePlayer } from '../players/deletion.ts';
import { hasTooManyClubs, listedIds, membersOf, type ClubObstacle } from './members.ts';
import { seasonsOf, startFirstSeason } from './seasons.ts';

type ClubRow = Tables['clubs'];

export function addClub(
  db: Database,
  club: Pick<ClubRow, 'id' | 'name' | 'link'>,
  ownerId: string,
  atMs: number,
): Promise<ClubObstacle> {
  return exclusively(db, async (trx) => {
    if (await hasTooManyClubs(trx, ownerId, 'owner')) return 'too_many_clubs';
    await trx
      .insertInto('clubs')
      .values({ ...club, is_open: 1 })
      .execute();
    await trx
      .insertInto('club_members')
      .values({ club_id: club.id, player_id: ownerId, role: 'owner', joined_at: atMs })
      .execute();
    await startFirstSeason(trx, club.id);
    return undefined;
  });
}

export async function changeClub(
  db: Database,
  id: string,
  { name, link, isOpen }: { name?: string; link?: string; isOpen?: boolean },
): Promise<void> {
  const is_open = isOpen === undefined ? undefined : Number(isOpen);
  await db.updateTable('clubs').set({ id, name, link, is_open }).where('id', '=', id).execute();
}

/** Says whether the club still had the room that the caller saw, so that two who ask at once get one. */
export async function setClubRoom(
  db: Database,
  id: string,
  before: string | null,
  code: string,
): Promise<boolean> {
  const changed = await db
    .updateTable('clubs')
    .set({ room_code: code })
    .where('id', '=', id)
    .where('room_code', before === null ? 'is' : '=', before)
    .returning('id')
    .executeTakeFirst();
  return changed !== undefined;
}

/** The room that the club last opened, and whether that is still open. */
export async function clubRoom(
  db: Database,
  id: string,
): Promise<{ code: string | null; isOpen: boolean }> {
  const row = await db
    .selectFrom('clubs')
    .leftJoin('rooms', 'rooms.code', 'clubs.room_code')
    .select(['room_code', 'parked'])
    .where('id', '=', id)
    .executeTakeFirst();
  return { code: row?.room_code ?? null, isOpen: row?.parked === 0 };
}

async function roomCodeFor(
  db: Database,
  id: string,
  role: Role | undefined,
): Promise<string | null> {
  const { code, isOpen } = await clubRoom(db, id);
  return isOpen && isMember(role) ? code : null;
}

async function joiningOf(db: Database, { id, is_open }: ClubRow): Promise<Invitation['joining']> {
  if (!is_open) return 'closed';
  return (await listedIds(db, id)).length > 0 ? 'approval' : 'open';
}

export async function clubsOf(db: Database, playerId: string): Promise<OwnClub[]> {
  const rows = await db
    .selectFrom('club_members')
    .innerJoin('clubs', 'clubs.id', 'club_id')
    .select(['id', 'name', 'role'])
    .where('player_id', '=', playerId)
    .orderBy('joined_at')
    .execute();
  const clubs: OwnClub[] = [];
  for (const row of rows) clubs.push({ ...row, roomCode: await roomCodeFor(db, row.id, row.role) });
  return clubs;
}

/** As a member with that role sees it. */
export function club(db: Database, id: string, role: Role): Promise<Club | undefined> {
  return consistently(db, async (trx) => {
    const row = await trx.selectFrom('clubs').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) return undefined;
    const members = await membersOf(trx, id);
    return {
      ...{ id, name: row.name, link: row.link, role },
      roomCode: await roomCodeFor(trx, id, role),
      joining: await joiningOf(trx, row),
      members: members.filter((member) => role === 'owner' || isMember(member.role)),
      seasons: await seasonsOf(trx, id),
    };
  });
}

export async function invitation(
  db: Database,
  link: string,
  playerId = '',
): Promise<Invitation | undefined> {
  const row = await db.selectFrom('clubs').selectAll().where('link', '=', link).executeTakeFirst();
  if (!row) return undefined;
  const own = (await clubsOf(db, playerId)).find(({ id }) => id === row.id);
  const outside = { id: row.id, name: row.name, role: null, roomCode: null };
  return { ...(own ?? outside), joining: await joiningOf(db, row) };
}

/** Its listed members go with it, first, so that a deletion which is cut short can be asked for again. */
export async function deleteClub(db: Database, id: string): Promise<void> {
  for (const playerId of await listedIds(db, id)) await deletePlayer(db, playerId, []);
  const isDone = await exclusively(db, async (trx) => {
    if ((await listedIds(trx, id)).length > 0) return false;
    for (const table of ['club_members', 'seasons', 'season_cups'] as const)
      await trx.deleteFrom(table).where('club_id', '=', id).execute();
    await trx.deleteFrom('clubs').where('id', '=', id).execute();
    await notePeopleChanged(trx);
    return true;
  });
  if (!isDone) await deleteClub(db, id);
}
