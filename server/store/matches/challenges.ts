import { ownerId } from '../../../shared/match/ghost.ts';
import type { Replay } from '../../../shared/match/replay.ts';
import type { Scoring } from '../../../shared/match/rules.ts';
import type { Attempt, Challenge } from '../../../shared/protocol/api/challenges.ts';
import type { Database } from '../db/schema.ts';
import { playerFromRow } from '../players/players.ts';
import { rankedRuns, type RunId } from './ghost-runs.ts';

const ROWS_SHOWN = 100;
const ROWS_RANKED = 2000;

function runOpposedIn({ challenge, ghost, players }: Replay): RunId | undefined {
  const seat = players.find((player) => player.ghost);
  return challenge ?? (ghost && seat && { matchId: ghost.matchId, playerId: ownerId(seat) });
}

/** Says whether this is the player's first look at the run's deal. */
export async function claimAttempt(db: Database, run: RunId, playerId: string): Promise<boolean> {
  if (playerId === run.playerId) return false;
  const claim = await db
    .insertInto('challenge_attempts')
    .values({ run_match_id: run.matchId, run_player_id: run.playerId, player_id: playerId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('player_id')
    .executeTakeFirst();
  return claim !== undefined;
}

/** Fills in a first attempt's claim. A run that is being played against is kept. */
export async function noteAttempt(
  db: Database,
  replay: Replay,
  scoring: Scoring,
  atMs: number,
): Promise<void> {
  const run = runOpposedIn(replay);
  const own = replay.standings.find(({ player }) => !player.ghost);
  if (!run || !own || own.player.id === run.playerId) return;
  const { score, player } = own;
  const key = { run_match_id: run.matchId, run_player_id: run.playerId, player_id: player.id };
  if (!replay.practice) {
    await db
      .updateTable('challenge_attempts')
      .set({
        match_id: replay.id,
        score,
        cost: score === null || scoring === 'time' ? score : -score,
      })
      .where((eb) => eb.and(key))
      .execute();
  }
  await db
    .updateTable('matches')
    .set({ kept_at: atMs })
    .where('id', '=', run.matchId)
    .where('kept_at', 'is not', null)
    .execute();
}

/** A ranked run and the first attempts at it, of those whom the viewer may see. */
export async function challengeTable(
  db: Database,
  { matchId, playerId }: RunId,
  viewerId = '',
): Promise<Pick<Challenge, 'challenger' | 'score' | 'entries' | 'total' | 'you'> | undefined> {
  const attempts = db
    .selectFrom('challenge_attempts')
    .select(['player_id', 'match_id', 'score', 'cost'])
    .where((eb) => eb.and({ run_match_id: matchId, run_player_id: playerId }));
  const run = rankedRuns(db)
    .select(['player_id', 'match_id', 'score', 'cost'])
    .where((eb) => eb.and({ match_id: matchId, player_id: playerId }));
  const viewersClubs = db
    .selectFrom('club_members')
    .select('club_id')
    .where('player_id', '=', viewerId)
    .where('role', '!=', 'applicant');
  const rows = await db
    .selectFrom(attempts.unionAll(run).as('runs'))
    .innerJoin('players', 'players.id', 'runs.player_id')
    .leftJoin('club_members', (join) =>
      join.onRef('club_members.player_id', '=', 'id').on('listed_name', 'is not', null),
    )
    .select(['id', 'name', 'bot', 'listed_name', 'match_id', 'score', 'cost'])
    .where('banned', '=', 0)
    .where((eb) => eb.or([eb('club_id', 'is', null), eb('club_id', 'in', viewersClubs)]))
    .orderBy((eb) => eb('id', '=', playerId), 'desc')
    .orderBy('cost', (order) => order.asc().nullsLast())
    .limit(ROWS_RANKED)
    .execute();
  const own = rows.at(0);
  if (own?.id !== playerId || own.score === null) return undefined;

  const costOf = ({ cost }: { cost: number | null }): number => cost ?? Number.MAX_SAFE_INTEGER;
  rows.sort((a, b) => costOf(a) - costOf(b));
  const attemptOf = (row: (typeof rows)[number]): Attempt => ({
    rank: row.cost === null ? null : 1 + rows.findIndex(({ cost }) => cost === row.cost),
    score: row.score,
    player: playerFromRow({ ...row, name: row.listed_name ?? row.name }),
    matchId: row.match_id,
  });
  const you = rows.find(({ id }) => id === viewerId);
  return {
    challenger: attemptOf(own).player,
    score: own.score,
    entries: rows.slice(0, ROWS_SHOWN).map(attemptOf),
    total: rows.length,
    you: you ? attemptOf(you) : null,
  };
}
