import { ghostId, ownerId } from '../../shared/match/ghost.ts';
import { playerSchema } from '../../shared/match/log.ts';
import type { Database } from './schema.ts';

export const DELETED_NAME = '—';

/** A document as JSON, with other names for some of the players in it, by their ids. */
export function withNames(document: unknown, names: Map<string, string>): string {
  if (names.size === 0) return JSON.stringify(document);
  return JSON.stringify(document, (_, value: unknown) => {
    const isNamed = typeof value === 'object' && value !== null && 'name' in value;
    const player = isNamed ? playerSchema.safeParse(value).data : undefined;
    return player ? { ...player, name: names.get(ownerId(player)) ?? player.name } : value;
  });
}

/** Stored matches keep the names that were used in them, unless a name has to go. */
export async function renameInMatches(db: Database, playerId: string, name: string): Promise<void> {
  const rewrite = (text: string): string =>
    withNames(JSON.parse(text), new Map([[playerId, name]]));
  const played = await db
    .selectFrom('results')
    .select('match_id')
    .distinct()
    .where('player_id', 'in', [playerId, ghostId(playerId)])
    .execute();
  // One at a time, as a player's replays together may not fit in memory.
  for (const { match_id: id } of played) {
    const { standings, replay } = await db
      .selectFrom('matches')
      .leftJoin('replays', 'replays.match_id', 'matches.id')
      .select(['standings', 'replay'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await db
      .updateTable('matches')
      .set({ standings: rewrite(standings) })
      .where('id', '=', id)
      .execute();
    if (replay === null) continue;
    await db
      .updateTable('replays')
      .set({ replay: rewrite(replay) })
      .where('match_id', '=', id)
      .execute();
  }
}
