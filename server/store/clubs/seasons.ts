import type { Player } from '../../../shared/match/log.ts';
import type { Club, Season } from '../../../shared/protocol/api/clubs.ts';
import type { Cup } from '../../../shared/protocol/cups.ts';
import { MAX_SEASON_CUPS } from '../../../shared/protocol/limits.ts';
import { WINNERS_POINTS } from '../../../shared/ranking/points.ts';
import { seasonPointsOf, seasonTableOf, type SeasonCup } from '../../../shared/ranking/season.ts';
import type { Database, Tables } from '../db/schema.ts';
import { consistently, exclusively } from '../db/transactions.ts';
import { namesOf } from '../matches/player-names.ts';
import { membersOf } from './members.ts';

/** Of a term's eight or so weeks, two may be missed. */
const USUAL_BEST = 6;

type SeasonInfo = Club['seasons'][number];

export async function startFirstSeason(db: Database, clubId: string): Promise<void> {
  await db.insertInto('seasons').values({ club_id: clubId, number: 1, best: USUAL_BEST }).execute();
}

export function seasonsOf(db: Database, clubId: string): Promise<SeasonInfo[]> {
  const seasons = db.selectFrom('seasons').select(['number', 'name', 'best']);
  return seasons.where('club_id', '=', clubId).orderBy('number', 'desc').execute();
}

function cupsIn(
  db: Database,
  clubId: string,
  { number }: SeasonInfo,
): Promise<Tables['season_cups'][]> {
  return db
    .selectFrom('season_cups')
    .selectAll()
    .where((eb) => eb.and({ club_id: clubId, season: number }))
    .orderBy('played_at')
    .execute();
}

/** The current season, unless that has `cupLimit` cups already; then the one after it. */
async function seasonWithRoom(
  db: Database,
  clubId: string,
  cupLimit: number,
): Promise<number | undefined> {
  const current = (await seasonsOf(db, clubId)).at(0);
  if (!current || (await cupsIn(db, clubId, current)).length < cupLimit) return current?.number;
  const next = { club_id: clubId, number: current.number + 1, best: current.best };
  await db.insertInto('seasons').values(next).execute();
  return next.number;
}

/** A season without a cup stays the current one, so asking twice starts only one. */
export function startSeason(db: Database, clubId: string): Promise<number | undefined> {
  return exclusively(db, (trx) => seasonWithRoom(trx, clubId, 1));
}

export async function changeSeason(
  db: Database,
  clubId: string,
  { number, name, best }: Pick<SeasonInfo, 'number'> & Partial<SeasonInfo>,
): Promise<boolean> {
  const changed = await db
    .updateTable('seasons')
    .set({ number, name, best })
    .where((eb) => eb.and({ club_id: clubId, number }))
    .returning('number')
    .executeTakeFirst();
  return changed !== undefined;
}

export async function strikeCup(
  db: Database,
  clubId: string,
  cupId: string,
  struck: boolean,
): Promise<boolean> {
  const changed = await db
    .updateTable('season_cups')
    .set({ struck: Number(struck) })
    .where((eb) => eb.and({ club_id: clubId, cup_id: cupId }))
    .returning('cup_id')
    .executeTakeFirst();
  return changed !== undefined;
}

/** Enters a finished cup in which someone scored. If it is in already, only its points can change. */
export async function countInSeason(
  db: Database,
  clubId: string,
  cup: Cup,
  atMs: number,
): Promise<void> {
  if (!cup.finished || !cup.table.some(({ total }) => total > 0)) return;
  const points = JSON.stringify(seasonPointsOf(cup.table));
  const own = db.updateTable('season_cups').set({ points }).where('cup_id', '=', cup.id);
  if (await own.returning('cup_id').executeTakeFirst()) return;
  const season = await seasonWithRoom(db, clubId, MAX_SEASON_CUPS);
  if (season === undefined) return;
  await db
    .insertInto('season_cups')
    .values({ cup_id: cup.id, club_id: clubId, season, points, struck: 0, played_at: atMs })
    .execute();
}

/** Whoever played keeps their row, even after leaving. Plain members have one in the current season anyway. */
async function playersIn(
  db: Database,
  clubId: string,
  cups: SeasonCup[],
  isCurrent: boolean,
): Promise<Player[]> {
  const played = new Set(cups.flatMap(({ pointsById }) => Object.keys(pointsById)));
  const members = (await membersOf(db, clubId))
    .filter(({ role, player }) => played.has(player.id) || (isCurrent && role === 'member'))
    .map(({ player }) => player);
  const goneIds = [...played].filter((id) => members.every((member) => member.id !== id));
  const names = await namesOf(db, goneIds);
  return [...members, ...goneIds.map((id) => ({ id, name: names[id] }))];
}

/** The current one, unless a number is given. */
export function season(db: Database, clubId: string, number?: number): Promise<Season | undefined> {
  return consistently(db, async (trx) => {
    const seasons = await seasonsOf(trx, clubId);
    const info = seasons.find((each) => each.number === (number ?? each.number));
    if (!info) return undefined;
    const cups = (await cupsIn(trx, clubId, info)).map((row) => ({
      id: row.cup_id,
      playedAt: new Date(row.played_at).toISOString(),
      struck: row.struck === 1,
      pointsById: JSON.parse(row.points) as SeasonCup['pointsById'],
    }));
    const rows = (await playersIn(trx, clubId, cups, info === seasons[0])).map((player) => ({
      player,
    }));
    const winnersOf = ({ pointsById }: SeasonCup): string[] =>
      rows.flatMap(({ player }) => (pointsById[player.id] === WINNERS_POINTS ? player.id : []));
    return {
      ...info,
      cups: cups.map((cup) => ({
        id: cup.id,
        playedAt: cup.playedAt,
        struck: cup.struck,
        winnerIds: winnersOf(cup),
      })),
      table: seasonTableOf(rows, cups, info.best),
    };
  });
}
