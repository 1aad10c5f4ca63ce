import type { Player } from '../../../shared/match/log.ts';
import { NO_NAME } from '../../../shared/match/players.ts';
import type { ClubMember, Role } from '../../../shared/protocol/api/clubs.ts';
import {
  MAX_CLUB_APPLICANTS,
  MAX_CLUB_MEMBERS,
  MAX_CLUBS_JOINED,
  MAX_CLUBS_OWNED,
} from '../../../shared/protocol/limits.ts';
import { nameKey } from '../../../shared/protocol/name-key.ts';
import { notePeopleChanged } from '../db/meta.ts';
import type { Database, Tables } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { playerFromRow } from '../players/players.ts';

/** A value and not an error, because an error's class does not survive the crossing between threads. */
export type ClubObstacle =
  | 'no_club'
  | 'not_found'
  | 'club_closed'
  | 'club_full'
  | 'too_many_clubs'
  | 'needs_account'
  | 'is_owner'
  | 'name_in_club'
  | undefined;

type MemberRow = Tables['club_members'];
export type MemberKey = Pick<MemberRow, 'club_id' | 'player_id'>;

const ROLE_ORDER: Role[] = ['applicant', 'owner', 'helper', 'member'];

function rowsOf(db: Database, clubId: string): Promise<MemberRow[]> {
  return db.selectFrom('club_members').selectAll().where('club_id', '=', clubId).execute();
}

/** By role and then by name. A banned member shows as a dash. */
export async function membersOf(db: Database, clubId: string): Promise<ClubMember[]> {
  const rows = await db
    .selectFrom('club_members')
    .innerJoin('players', 'players.id', 'club_members.player_id')
    .leftJoin('accounts', 'accounts.player_id', 'players.id')
    .select(['id', 'name', 'bot', 'banned', 'role', 'listed_name', 'name_key'])
    .where('club_id', '=', clubId)
    .execute();
  const members = rows.map((row) => ({
    player: playerFromRow({ ...row, name: row.banned ? NO_NAME : (row.listed_name ?? row.name) }),
    role: row.role,
    listed: row.listed_name !== null,
    hasAccount: row.name_key !== null,
  }));
  const { compare } = new Intl.Collator('en', { numeric: true });
  const rankOf = ({ role }: ClubMember): number => ROLE_ORDER.indexOf(role);
  return members.sort((a, b) => rankOf(a) - rankOf(b) || compare(a.player.name, b.player.name));
}

export async function listedIds(db: Database, clubId: string): Promise<string[]> {
  return (await rowsOf(db, clubId)).flatMap((row) =>
    row.listed_name === null ? [] : row.player_id,
  );
}

export async function hasTooManyClubs(
  db: Database,
  playerId: string,
  wanted: Role,
): Promise<boolean> {
  const rows = await db
    .selectFrom('club_members')
    .select('role')
    .where('player_id', '=', playerId)
    .execute();
  if (wanted !== 'owner') return rows.length >= MAX_CLUBS_JOINED;
  return rows.filter(({ role }) => role === 'owner').length >= MAX_CLUBS_OWNED;
}

function freePlaces(rows: MemberRow[], role: Role): number {
  const applicants = rows.filter((row) => row.role === 'applicant').length;
  return role === 'applicant'
    ? MAX_CLUB_APPLICANTS - applicants
    : MAX_CLUB_MEMBERS - rows.length + applicants;
}

/** Where the club has listed members, only as an applicant. Asking again changes nothing. */
export function joinClub(
  db: Database,
  link: string,
  playerId: string,
  atMs: number,
): Promise<ClubObstacle> {
  return exclusively(db, async (trx) => {
    const club = await trx
      .selectFrom('clubs')
      .selectAll()
      .where('link', '=', link)
      .executeTakeFirst();
    if (!club) return 'no_club';
    const rows = await rowsOf(trx, club.id);
    if (rows.some((row) => row.player_id === playerId)) return undefined;
    const role = rows.some((row) => row.listed_name !== null) ? 'applicant' : 'member';
    if (!club.is_open) return 'club_closed';
    if (freePlaces(rows, role) < 1) return 'club_full';
    if (await hasTooManyClubs(trx, playerId, role)) return 'too_many_clubs';
    await trx
      .insertInto('club_members')
      .values({ club_id: club.id, player_id: playerId, role, joined_at: atMs })
      .execute();
    return undefined;
  });
}

/** Adds those whose names the club has not listed yet, all or none, and gives their ids. */
export function listMembers(
  db: Database,
  clubId: string,
  people: { player: Player; codeHash: string }[],
  atMs: number,
): Promise<ClubObstacle | string[]> {
  return exclusively(db, async (trx) => {
    const rows = await rowsOf(trx, clubId);
    if (rows.length === 0) return 'no_club';
    const known = new Set(
      rows.flatMap((row) => [row.pasted_key, row.listed_name && nameKey(row.listed_name)]),
    );
    const added = people.filter(({ player }) => !known.has(nameKey(player.name)));
    if (added.length > freePlaces(rows, 'member')) return 'club_full';
    for (const {
      player: { id, name },
      codeHash,
    } of added) {
      await trx
        .insertInto('players')
        .values({ id, name: NO_NAME, bot: 0, banned: 0, created_at: atMs, seen_at: atMs })
        .execute();
      await trx
        .insertInto('club_members')
        .values({
          ...{ club_id: clubId, player_id: id, role: 'member', joined_at: atMs },
          ...{ listed_name: name, pasted_key: nameKey(name), code_hash: codeHash },
        })
        .execute();
    }
    return added.map(({ player }) => player.id);
  });
}

/** Signs out every device that had the old codes. Only this club's listed members have any. */
export function replaceCodes(
  db: Database,
  clubId: string,
  codes: { playerId: string; codeHash: string }[],
): Promise<ClubObstacle> {
  return exclusively(db, async (trx) => {
    const listed = await listedIds(trx, clubId);
    if (codes.some(({ playerId }) => !listed.includes(playerId))) return 'not_found';
    for (const { playerId, codeHash } of codes) {
      await update(trx, { club_id: clubId, player_id: playerId }, { code_hash: codeHash });
      await trx.deleteFrom('tokens').where('player_id', '=', playerId).execute();
    }
    return undefined;
  });
}

export function renameListed(db: Database, key: MemberKey, name: string): Promise<ClubObstacle> {
  return exclusively(db, async (trx) => {
    const listed = (await rowsOf(trx, key.club_id)).filter((row) => row.listed_name !== null);
    const others = listed.filter((row) => row.player_id !== key.player_id);
    if (others.length === listed.length) return 'not_found';
    if (others.some((row) => nameKey(row.listed_name ?? '') === nameKey(name)))
      return 'name_in_club';
    await update(trx, key, { listed_name: name });
    return undefined;
  });
}

/** Approves an applicant, names or drops a helper, or hands the club on; its last owner becomes a helper. */
export function setRole(
  db: Database,
  key: MemberKey,
  role: Exclude<Role, 'applicant'>,
): Promise<ClubObstacle> {
  return exclusively(db, async (trx) => {
    const rows = await rowsOf(trx, key.club_id);
    const [row, owner] = [
      rows.find((each) => each.player_id === key.player_id),
      rows.find((each) => each.role === 'owner'),
    ];
    if (!row || !owner) return 'not_found';
    if (row === owner) return role === 'owner' ? undefined : 'is_owner';
    if (row.role === 'applicant' && freePlaces(rows, role) < 1) return 'club_full';
    if (role === 'owner') {
      const account = trx
        .selectFrom('accounts')
        .select('player_id')
        .where('player_id', '=', key.player_id);
      if (!(await account.executeTakeFirst())) return 'needs_account';
      if (await hasTooManyClubs(trx, key.player_id, role)) return 'too_many_clubs';
      await update(trx, { ...key, player_id: owner.player_id }, { role: 'helper' });
    }
    await update(trx, key, { role });
    return undefined;
  });
}

/** For someone who joined by the link. A listed member is deleted as a player instead. */
export function removeMember(db: Database, key: MemberKey): Promise<void> {
  return exclusively(db, async (trx) => {
    await trx
      .deleteFrom('club_members')
      .where((eb) => eb.and(key))
      .where('role', '!=', 'owner')
      .where('listed_name', 'is', null)
      .execute();
    await notePeopleChanged(trx);
  });
}

async function update(db: Database, key: MemberKey, change: Partial<MemberRow>): Promise<void> {
  await db
    .updateTable('club_members')
    .set(change)
    .where((eb) => eb.and(key))
    .execute();
  await notePeopleChanged(db);
}
