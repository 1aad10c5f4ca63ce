import { commit } from './batch.ts';
import { openDatabase, type DatabaseLocation } from './database.ts';
import {
  deleteKept,
  keepPuzzle,
  keepSave,
  namedSaves,
  obstacleTo,
  savedMatch,
  savedPuzzles,
} from './library.ts';
import { addPlayer, playerByToken, renamePlayer } from './players.ts';
import { leaderboard, replay, scoreRanges } from './results.ts';
import { lastClockMs, openRooms, pruneJournal, room, savedGames, staleSaves } from './rooms.ts';
import type { Database } from './schema.ts';

const QUERIES = {
  addPlayer,
  playerByToken,
  renamePlayer,
  commit,
  lastClockMs,
  openRooms,
  room,
  savedGames,
  staleSaves,
  pruneJournal,
  obstacleTo,
  keepPuzzle,
  keepSave,
  savedPuzzles,
  namedSaves,
  savedMatch,
  deleteKept,
  leaderboard,
  scoreRanges,
  replay,
  close: (db: Database) => db.destroy(),
};

/** The queries, bound to a database. Arguments and answers are plain data that can cross threads. */
export type Store = {
  [Name in keyof typeof QUERIES]: OmitDatabase<(typeof QUERIES)[Name]>;
};

type OmitDatabase<Query> = Query extends (db: Database, ...rest: infer Rest) => infer Answer
  ? (...rest: Rest) => Answer
  : never;

/** Runs its queries on the calling thread. */
export async function openStore(location: DatabaseLocation): Promise<Store> {
  const db = await openDatabase(location);
  const queries: [string, (db: Database, ...rest: never[]) => unknown][] = Object.entries(QUERIES);
  return Object.fromEntries(queries.map(([name, query]) => [name, query.bind(null, db)])) as Store;
}
