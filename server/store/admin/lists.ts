import { sql, SqliteAdapter } from 'kysely';
import type { Player } from '../../../shared/match/log.ts';
import type {
  ClubRow,
  PlayerRow,
  ResultRow,
  RoomRow,
  Slice,
} from '../../../shared/protocol/api/admin.ts';
import type { Database } from '../db/schema.ts';
import { countMatches, playerFromRow } from '../players/players.ts';
import { playersNamed, searched, type Paging, type Search } from './rows.ts';

/** Newest first. The search is for a part of a name, or for a whole id. */
export async function listPlayers(db: Database, query: Search): Promise<Slice<PlayerRow>> {
  const all = await db
    .selectFrom('players')
    .leftJoin('accounts', 'accounts.player_id', 'players.id')
    .leftJoin('club_members', (join) =>
      join.onRef('club_members.player_id', '=', 'players.id').on('listed_name', 'is not', null),
    )
    .select(['id', 'name', 'bot', 'banned', 'created_at', 'is_admin', 'listed_name'])
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();
  const typedId = query.search?.trim().toLowerCase();
  const found = searched(
    all,
    ({ id, name, listed_name }) => [id === typedId ? id : (listed_name ?? name)],
    query,
  );
  const kindOf = (row: (typeof all)[number]): PlayerRow['kind'] => {
    if (row.banned) return 'banned';
    if (row.is_admin) return 'admin';
    if (row.bot) return 'bot';
    if (row.is_admin !== null) return 'account';
    return row.listed_name === null ? 'guest' : 'listed';
  };
  const rows: PlayerRow[] = [];
  for (const row of found.rows) {
    rows.push({
      player: playerFromRow({ ...row, name: row.listed_name ?? row.name }),
      kind: kindOf(row),
      matches: await countMatches(db, row.id),
      joinedAt: new Date(row.created_at).toISOString(),
    });
  }
  return { rows, total: found.total };
}

/** Newest first. */
export async function listResults(
  db: Database,
  playerId: string,
  { limit, offset }: Paging,
): Promise<Slice<ResultRow>> {
  const rows = await db
    .selectFrom('results')
    .innerJoin('matches', 'matches.id', 'results.match_id')
    .selectAll('results')
    .select(['game', 'mode', 'options'])
    .where('player_id', '=', playerId)
    .orderBy('results.finished_at', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const ratings = db.selectFrom('ratings').select('match_id').where('player_id', '=', playerId);
  const rated = new Set((await ratings.execute()).map(({ match_id }) => match_id));
  return {
    total: await countMatches(db, playerId),
    rows: rows.map(({ match_id, game, mode, options, place, score, ...row }) => ({
      ...{ matchId: match_id, game, mode, place, score },
      options: JSON.parse(options) as ResultRow['options'],
      board: row.cost === null ? null : row.board,
      isRated: rated.has(match_id),
      finishedAt: new Date(row.finished_at).toISOString(),
    })),
  };
}

interface StoredRoom extends Pick<RoomRow, 'code' | 'game' | 'mode' | 'options' | 'host'> {
  seats: Player[];
  timeline: object | null;
}

/** The open rooms of every process, fullest first. The search is for a code or a player in it. */
export async function listRooms(db: Database, query: Search): Promise<Slice<RoomRow>> {
  const open = db.selectFrom('rooms').select('record').where('parked', '=', 0).orderBy('code');
  const all = (await open.execute())
    .map(({ record }) => JSON.parse(record) as StoredRoom)
    .sort((a, b) => b.seats.length - a.seats.length);
  const { rows, total } = searched(
    all,
    ({ code, host, seats }) => [code, host?.name ?? '', ...seats.map(({ name }) => name)],
    query,
  );
  const named = await playersNamed(
    db,
    rows.flatMap(({ host }) => host?.id ?? []),
  );
  return {
    total,
    rows: rows.map(({ code, game, mode, options, host, seats, timeline }) => ({
      ...{ code, game, mode, options },
      host: host && named(host.id),
      seated: seats.length,
      inPlay: timeline !== null,
    })),
  };
}

/** By name. The search is for a club or its owner. */
export async function listClubs(db: Database, query: Search): Promise<Slice<ClubRow>> {
  const all = await db
    .selectFrom('clubs')
    .innerJoin('club_members', 'club_members.club_id', 'clubs.id')
    .innerJoin('players', 'players.id', 'club_members.player_id')
    .select(['clubs.id', 'clubs.name', 'players.id as ownerId', 'players.name as ownerName'])
    .select((eb) =>
      eb
        .selectFrom('club_members as others')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('others.club_id', '=', 'clubs.id')
        .where('others.role', '!=', 'applicant')
        .as('members'),
    )
    .where('role', '=', 'owner')
    .orderBy('clubs.name')
    .orderBy('clubs.id')
    .execute();
  const clubs = all.map(({ id, name, ownerId, ownerName, members }) => ({
    ...{ id, name, members: members ?? 0 },
    owner: { id: ownerId, name: ownerName },
  }));
  return searched(clubs, ({ name, owner }) => [name, owner.name], query);
}

export async function databaseBytes(db: Database): Promise<number> {
  const size =
    db.getExecutor().adapter instanceof SqliteAdapter
      ? sql<number>`(select page_count * page_size from pragma_page_count(), pragma_page_size())`
      : sql<number>`pg_database_size(current_database())`;
  return (await db.selectNoFrom(size.as('bytes')).executeTakeFirstOrThrow()).bytes;
}
