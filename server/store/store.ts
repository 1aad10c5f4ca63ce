import * as accounts from './accounts.ts';
import { commit } from './batch.ts';
import * as dailies from './dailies.ts';
import { openDatabase, type DatabaseLocation } from './database.ts';
import { deletePlayer } from './erasure.ts';
import { useTimeZone } from './ladders.ts';
import * as leaderboards from './leaderboards.ts';
import * as leases from './leases.ts';
import {
  deleteKept,
  keepPuzzle,
  keepSave,
  namedSaves,
  obstacleTo,
  savedMatch,
  savedPuzzles,
} from './library.ts';
import * as matches from './matches.ts';
import { readMeta } from './meta.ts';
import * as moderation from './moderation.ts';
import * as nodes from './nodes.ts';
import {
  addPlayer,
  countMatches,
  identity,
  identityByToken,
  identitiesByTokens,
  noteSeen,
  renamePlayer,
} from './players.ts';
import { recordedRun } from './recorded-runs.ts';
import * as retention from './retention.ts';
import * as rooms from './rooms.ts';
import type { Database } from './schema.ts';

const QUERIES = {
  ...{
    addPlayer,
    countMatches,
    identity,
    identityByToken,
    identitiesByTokens,
    noteSeen,
    renamePlayer,
  },
  ...{ deleteKept, keepPuzzle, keepSave, namedSaves, obstacleTo, savedMatch, savedPuzzles },
  ...{ commit, deletePlayer, readMeta, recordedRun, useTimeZone },
  ...accounts,
  ...dailies,
  ...leaderboards,
  ...leases,
  ...matches,
  ...moderation,
  ...nodes,
  ...retention,
  ...rooms,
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
export async function openStore(location: DatabaseLocation, lockWaitMs?: number): Promise<Store> {
  return storeOn(await openDatabase(location, lockWaitMs));
}

export function storeOn(db: Database): Store {
  const queries: [string, (db: Database, ...rest: never[]) => unknown][] = Object.entries(QUERIES);
  return Object.fromEntries(queries.map(([name, query]) => [name, query.bind(null, db)])) as Store;
}
