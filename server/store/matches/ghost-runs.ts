import type { SelectQueryBuilder } from 'kysely';
import { ghostId } from '../../../shared/match/ghost.ts';
import {
  laneOf,
  type Entry,
  type GhostRun,
  type Header,
  type Player,
} from '../../../shared/match/log.ts';
import type { Replay } from '../../../shared/match/replay.ts';
import { msToTicks } from '../../../shared/match/time.ts';
import type { Database, Tables } from '../db/schema.ts';

/** One player's run in a stored match. */
export interface RunId {
  matchId: string;
  playerId: string;
}

/** All that a ghost race takes from the match that it repeats. */
export interface RecordedRun extends Pick<
  Header,
  'game' | 'mode' | 'rulesVersion' | 'seed' | 'puzzle' | 'daily'
> {
  options: Record<string, unknown>;
  player: Player;
  ghost: GhostRun;
}

/** The results that count on a board, which are those that can be raced. */
export function rankedRuns(
  db: Database,
): SelectQueryBuilder<Tables, 'results' | 'players', object> {
  return db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.player_id')
    .where('banned', '=', 0)
    .where('cost', 'is not', null);
}

/** It is cut out here, off the ticking thread. */
export async function recordedRun(
  db: Database,
  matchId: string,
  playerId: string,
): Promise<RecordedRun | undefined> {
  const row = await rankedRuns(db)
    .innerJoin('replays', 'replays.match_id', 'results.match_id')
    .select(['seat', 'score', 'name', 'replay'])
    .$narrowType<{ score: number }>()
    .where((eb) => eb.and({ 'results.match_id': matchId, player_id: playerId }))
    .executeTakeFirst();
  if (!row) return undefined;
  const replay = JSON.parse(row.replay) as Replay & Pick<RecordedRun, 'options'>;
  const { game, mode, rulesVersion, options, seed, puzzle, daily, standings } = replay;
  const pausedMs = standings.find(({ seat }) => seat === row.seat)?.pausedMs ?? 0;
  const inputs: GhostRun['inputs'] = [];
  for (const [tick, seat, what] of replay.log as Entry[]) {
    if (seat === row.seat && typeof what === 'object') inputs.push([tick, { ...what }]);
  }
  return {
    ...{ game, mode, rulesVersion, options, seed, puzzle, daily },
    player: { id: ghostId(playerId), name: row.name, ghost: true },
    ghost: {
      matchId,
      finishTick: msToTicks(row.score - pausedMs),
      lane: laneOf(replay, row.seat),
      inputs,
    },
  };
}
