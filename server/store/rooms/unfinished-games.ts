import type { SavedGame } from '../../../shared/protocol/api/site.ts';
import { MAX_UNFINISHED_GAMES } from '../../../shared/protocol/limits.ts';
import type { Database } from '../db/schema.ts';
import type { RoomDocument } from './batch.ts';

export interface PlayersGames {
  /** Newest first. */
  kept: SavedGame[];
  /** The codes of the oldest games with moves in them, beyond the number that a player may keep. */
  overLimit: string[];
  /** The codes of parked games without a move that have given way to another. */
  displaced: string[];
}

/**
 * A game with no move in it gives way to any other of its mode. Dailies are counted apart, and a
 * ranked attempt stays until its day ends.
 */
export async function unfinishedGames(db: Database, playerId: string): Promise<PlayersGames> {
  const rows = await db
    .selectFrom('rooms')
    .select(['record', 'saved_at'])
    .where('lone_player_id', '=', playerId)
    .execute();
  const games = rows
    .map(({ record, saved_at }) => {
      const { code, game, mode, options, daily, parked, solo } = JSON.parse(record) as RoomDocument;
      const savedAt = new Date(saved_at).toISOString();
      // The first release did not note whether a game had a move, so its games are all kept.
      return { code, game, mode, options, daily, parked, savedAt, startedAt: savedAt, ...solo };
    })
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));

  const worked = games.filter(({ isDisposable }) => !isDisposable);
  const counted = worked.filter(({ isRankedDaily }) => !isRankedDaily);
  const overLimit = [false, true].flatMap((isDaily) =>
    counted.filter(({ daily }) => Boolean(daily) === isDaily).slice(MAX_UNFINISHED_GAMES),
  );
  const slotOf = ({ game, mode, daily }: SavedGame): string => `${game} ${mode} ${daily}`;
  const taken = new Set(worked.map(slotOf));
  const kept = games.filter((game) =>
    game.isDisposable
      ? !taken.has(slotOf(game)) && taken.add(slotOf(game))
      : !overLimit.includes(game),
  );
  return {
    kept: kept.map(({ code, game, mode, options, daily, savedAt, isDisposable }) => ({
      ...{ code, game, mode, options, savedAt },
      ...(daily && { daily }),
      ...(isDisposable && { untouched: true as const }),
    })),
    overLimit: overLimit.map(({ code }) => code),
    displaced: games
      .filter((game) => game.parked && game.isDisposable && !kept.includes(game))
      .map(({ code }) => code),
  };
}

export async function savedGames(db: Database, playerId: string): Promise<SavedGame[]> {
  return (await unfinishedGames(db, playerId)).kept;
}

/** Parked games that are too old, and dailies whose day is over. */
export function staleGames(
  db: Database,
  oldestKept: number,
  today: string,
): Promise<{ code: string; playerId: string }[]> {
  return db
    .selectFrom('rooms')
    .select(['code', 'lone_player_id as playerId'])
    .$narrowType<{ playerId: string }>()
    .where('parked', '=', 1)
    .where((eb) => eb.or([eb('saved_at', '<', oldestKept), eb('daily', '<', today)]))
    .execute();
}
