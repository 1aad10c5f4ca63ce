import type { Database } from '../db/schema.ts';
import { entriesFrom, RankIndex } from './rank-index.ts';
import { privateRankingId } from './rankings.ts';

type RankingReader = Pick<RankIndex, 'total' | 'offsetOf' | 'entryOf' | 'slice'>;

/** Everyone's, or with a club that of its members alone. */
export function openRanking(db: Database, id: string, clubId?: string): Promise<RankingReader> {
  return clubId === undefined ? RankIndex.open(db, id) : amongMembers(db, id, clubId);
}

/** A club is small, so each member's entry is looked up, however long the whole ranking is. */
async function amongMembers(db: Database, id: string, clubId: string): Promise<RankingReader> {
  const rows = await db
    .selectFrom('club_members')
    // SQLite keeps the order of a cross join, and so never walks the ranking instead.
    .crossJoin('rungs')
    .innerJoin('players', 'players.id', 'club_members.player_id')
    .select((eb) => ['id', eb.fn.coalesce('listed_name', 'name').as('name'), 'bot'])
    .select(['sort_key', 'score', 'match_id', 'finished_at'])
    .where('club_id', '=', clubId)
    .where('role', '!=', 'applicant')
    .whereRef('rungs.player_id', '=', 'club_members.player_id')
    .where('ladder', 'in', [id, privateRankingId(id)])
    .execute();
  const entries = entriesFrom(
    rows.sort((a, b) => (a.sort_key < b.sort_key ? -1 : 1)),
    0,
    1,
  );
  return {
    total: entries.length,
    offsetOf(playerId) {
      const offset = entries.findIndex(({ player }) => player.id === playerId);
      return Promise.resolve(offset === -1 ? undefined : offset);
    },
    entryOf: (playerId) => Promise.resolve(entries.find(({ player }) => player.id === playerId)),
    slice: (offset, limit) => Promise.resolve(entries.slice(offset, offset + limit)),
  };
}
