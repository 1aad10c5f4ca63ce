import { isAdmin } from '../admin/admins.ts';
import type { Database } from '../db/schema.ts';

// A listed member is private to their club. So that a query which forgets this gives nothing away,
// their name is kept in `club_members` and in no player, match or replay, and their scores are on
// rankings of their own.

export interface Listing {
  clubId: string;
  name: string;
}

/** Of those among these players who are listed members. */
export async function listingsOf(db: Database, ids: string[]): Promise<Map<string, Listing>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom('club_members')
    .select(['player_id', 'club_id as clubId', 'listed_name as name'])
    .$narrowType<{ name: string }>()
    .where('player_id', 'in', ids)
    .where('listed_name', 'is not', null)
    .execute();
  return new Map(rows.map(({ player_id, ...listing }) => [player_id, listing]));
}

/** Those of these players whose club the viewer is not in. An admin has to see what is reported. */
export async function hiddenFrom(db: Database, ids: string[], viewerId = ''): Promise<string[]> {
  if (ids.length === 0) return [];
  const ownClubs = db
    .selectFrom('club_members')
    .select('club_id')
    .where('player_id', '=', viewerId)
    .where('role', '!=', 'applicant');
  const rows = await db
    .selectFrom('club_members')
    .select('player_id')
    .where('player_id', 'in', ids)
    .where('listed_name', 'is not', null)
    .where('club_id', 'not in', ownClubs)
    .execute();
  if (rows.length > 0 && (await isAdmin(db, viewerId))) return [];
  return rows.map(({ player_id }) => player_id);
}

/** A match or a cup can be seen by whoever may see one of the people in it. */
export async function isHiddenEvent(
  db: Database,
  peopleIds: string[],
  viewerId?: string,
): Promise<boolean> {
  const hidden = await hiddenFrom(db, peopleIds, viewerId);
  return hidden.length > 0 && peopleIds.every((id) => hidden.includes(id));
}
