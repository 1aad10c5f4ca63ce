import { rate, rating, type Rating } from 'openskill';
import { FULLY_RATED_MEETINGS } from '../../../shared/protocol/limits.ts';
import { sum } from '../../../shared/ranking/points.ts';
import type { Contender, Contest } from '../../../shared/ranking/ranked-or-unranked.ts';
import { spanAt } from '../../time/calendar.ts';
import { readMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';

/** A newcomer's rating is shown as 1000. Sigma is left out, so that no loss can raise it. */
const POINTS_PER_MU = 40;

interface Entrant extends Contender {
  skill: Rating;
  turn: number;
  /** The matches that have been rated for them today, in any mode. */
  ratedToday: Set<string>;
}

const shown = ({ mu }: Rating): number => Math.round(mu * POINTS_PER_MU);

/** Rates each contender against those of the others who count for them. */
export async function rateContest(
  db: Database,
  { board, contenders }: Contest,
  matchId: string,
  finishedAt: number,
): Promise<void> {
  const today = spanAt('day', finishedAt, await readMeta(db, 'time_zone'));
  const entrants: Entrant[] = [];
  for (const contender of contenders) entrants.push(await enter(db, board, contender, today.from));

  const rows = entrants.flatMap((own) => {
    const met = entrants.filter((other) => other !== own);
    if (met.length === 0) return [];
    const rivals = met.filter((other) => countsFor(own, other));
    const skill = rivals.length > 0 ? skillAfter(own, rivals) : own.skill;
    return {
      player_id: own.playerId,
      board,
      turn: own.turn + 1,
      match_id: matchId,
      ...skill,
      score: shown(skill),
      change: shown(skill) - shown(own.skill),
      listed: Number(rivals.length > 0),
      finished_at: finishedAt,
    };
  });
  if (rows.length > 0) await db.insertInto('ratings').values(rows).execute();
}

/** Each player's present ratings, averaged over the modes in which they have one. */
export async function meanRatings(db: Database, ids: string[]): Promise<Record<string, number>> {
  if (ids.length === 0) return {};
  const latest = db
    .selectFrom('ratings')
    .select(({ fn }) => ['player_id', 'board', fn.max('turn').as('turn')])
    .where('player_id', 'in', ids)
    .groupBy(['player_id', 'board']);
  const rows = await db
    .selectFrom('ratings')
    .select(({ fn }) => ['player_id', fn.avg('score').as('mean')])
    .where((eb) =>
      eb(
        eb.refTuple('player_id', 'board', 'turn'),
        'in',
        latest.$asTuple('player_id', 'board', 'turn'),
      ),
    )
    .groupBy('player_id')
    .execute();
  return Object.fromEntries(rows.map(({ player_id, mean }) => [player_id, Number(mean)]));
}

/** The fourth meeting of a day counts for 3/4, the fifth for 3/5, and so on. */
function weightOf(one: Entrant, other: Entrant): number {
  const earlier = [...one.ratedToday].filter((matchId) => other.ratedToday.has(matchId));
  return Math.min(1, FULLY_RATED_MEETINGS / (earlier.length + 1));
}

/** A loss always counts. Anything better counts only if both played, and never for one who left. */
function countsFor(own: Entrant, other: Entrant): boolean {
  if (own.hasLeft) return !other.hasLeft;
  return placeOf(other) < placeOf(own) || (own.hasPlayed && other.hasPlayed);
}

function placeOf({ place, hasLeft }: Entrant): number {
  return hasLeft ? Number.MAX_SAFE_INTEGER : place;
}

function skillAfter(own: Entrant, rivals: Entrant[]): Rating {
  const field = [own, ...rivals];
  const teams = field.map(({ skill }) => [skill]);
  const [[full]] = rate(teams, { rank: field.map(placeOf), limitSigma: true });
  const weight = sum(rivals.map((rival) => weightOf(own, rival))) / rivals.length;
  const { mu, sigma } = own.skill;
  return { mu: mu + weight * (full.mu - mu), sigma: sigma + weight * (full.sigma - sigma) };
}

async function enter(
  db: Database,
  board: string,
  contender: Contender,
  todayFromMs: number,
): Promise<Entrant> {
  const own = db.selectFrom('ratings').where('player_id', '=', contender.playerId);
  const latest = await own
    .select(['mu', 'sigma', 'turn'])
    .where('board', '=', board)
    .orderBy('turn', 'desc')
    .limit(1)
    .executeTakeFirst();
  const today = await own.select('match_id').where('finished_at', '>=', todayFromMs).execute();
  return {
    ...contender,
    skill: rating(latest),
    turn: latest?.turn ?? 0,
    ratedToday: new Set(today.map(({ match_id }) => match_id)),
  };
}
