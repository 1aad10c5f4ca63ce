import { isServerRun, NO_NAME } from '../../../shared/match/players.ts';
import type { Happening } from '../../../shared/protocol/api/hall.ts';
import { medalFor } from '../../../shared/match/medals.ts';
import type { Database } from '../db/schema.ts';
import { consistently } from '../db/transactions.ts';
import { cup } from '../matches/cups.ts';
import {
  bestsInClub,
  bestsJustAbove,
  bestsOf,
  firstsAmong,
  latestBests,
  records,
  type SortedBest,
} from './bests.ts';
import type { HallQuery } from './hall.ts';

// Nothing of this is stored. It is worked out from the rankings, and so follows whatever they follow.

const SHOWN = { all: 8, beaten: 3, cups: 2 };
/** How far it looks in a hall too large to look through. */
const SEARCHED = { results: 200, ownBoards: 10, rowsAbove: 10, cups: 4 };

const newestFirst = (a: { finishedAt: string }, b: { finishedAt: string }): number =>
  b.finishedAt.localeCompare(a.finishedAt);

export function lately(db: Database, query: HallQuery): Promise<Happening[]> {
  return consistently(db, async (trx) => {
    const news = newsIn(await bestsWorthALook(trx, query), query);
    const beaten = news.filter(({ kind }) => kind === 'beaten').slice(0, SHOWN.beaten);
    const rest = [
      ...news.filter(({ kind }) => kind !== 'beaten'),
      ...(await cupWinners(trx, query)),
    ];
    return [...beaten, ...rest.sort(newestFirst)].slice(0, SHOWN.all);
  });
}

async function bestsWorthALook(
  db: Database,
  { boards, viewerId = '', clubId }: HallQuery,
): Promise<SortedBest[]> {
  const ids = boards.map(({ id }) => id);
  if (clubId) return bestsInClub(db, ids, clubId);
  const own = (await bestsOf(db, ids, [viewerId])).sort(newestFirst);
  const found = [...own, ...(await records(db, ids)), ...(await latestBests(db, SEARCHED.results))];
  for (const best of own.slice(0, SEARCHED.ownBoards))
    found.push(...(await bestsJustAbove(db, best, SEARCHED.rowsAbove)));
  return [...new Map(found.map((best) => [`${best.board} ${best.player.id}`, best])).values()];
}

/** Newest first, with each best once, and only the latest to beat the viewer on each leaderboard. */
function newsIn(bests: SortedBest[], { boards, viewerId }: HallQuery): Happening[] {
  const firsts = new Set(firstsAmong(bests));
  const unbeaten = new Map(
    bests.filter(({ player }) => player.id === viewerId).map((own) => [own.board, own]),
  );
  return bests.sort(newestFirst).flatMap((best): Happening | [] => {
    const board = boards.find(({ id }) => id === best.board);
    if (!board || best.score === 0) return [];
    const own = unbeaten.get(best.board);
    if (own && best.sortKey < own.sortKey && best.finishedAt > own.finishedAt) {
      unbeaten.delete(best.board);
      return { ...best, kind: 'beaten', board, yourScore: own.score };
    }
    if (firsts.has(best)) return { ...best, kind: 'record', board };
    return medalFor(board.medals, best.score) === 'gold' ? { ...best, kind: 'gold', board } : [];
  });
}

/** A club's cups are news only in that club. A win over bots alone is no news. */
async function cupWinners(db: Database, { viewerId, clubId }: HallQuery): Promise<Happening[]> {
  const latest = db.selectFrom('cups').leftJoin('season_cups', 'cup_id', 'id').select('id');
  const inScope = clubId
    ? latest.where('club_id', '=', clubId).where('struck', '=', 0)
    : latest.where('club_id', 'is', null);
  const winners: Happening[] = [];
  for (const { id } of await inScope.orderBy('started_at', 'desc').limit(SEARCHED.cups).execute()) {
    const { finished, table = [], playedAt = '' } = (await cup(db, id, viewerId))?.cup ?? {};
    const people = table.filter(({ player }) => !isServerRun(player));
    if (!finished || people.length < 2) continue;
    const [{ player, total }, second] = table;
    if (total === 0 || second.place === 1 || player.bot === true || player.name === NO_NAME)
      continue;
    winners.push({ kind: 'cup', cupId: id, player, players: table.length, finishedAt: playedAt });
    if (winners.length === SHOWN.cups) break;
  }
  return winners;
}
