import * as actions from './admin/actions.ts';
import { claimAdmin, hasAdmin, setAdmin } from './admin/admins.ts';
import * as lists from './admin/lists.ts';
import * as notice from './admin/notice.ts';
import * as reports from './admin/reports.ts';
import * as clubs from './clubs/clubs.ts';
import {
  joinClub,
  listMembers,
  removeMember,
  renameListed,
  replaceCodes,
  setRole,
} from './clubs/members.ts';
import { hiddenFrom } from './clubs/privacy.ts';
import { changeSeason, season, startSeason, strikeCup } from './clubs/seasons.ts';
import * as leases from './cluster/leases.ts';
import * as nodes from './cluster/nodes.ts';
import { openDatabase, type DatabaseLocation } from './db/database.ts';
import { readMeta } from './db/meta.ts';
import type { Database } from './db/schema.ts';
import { lockedForMs } from './db/transactions.ts';
import { records } from './leaderboards/bests.ts';
import * as dailies from './leaderboards/dailies.ts';
import { hall } from './leaderboards/hall.ts';
import { lately } from './leaderboards/lately.ts';
import * as leaderboards from './leaderboards/pages.ts';
import { useTimeZone } from './leaderboards/rankings.ts';
import { meanRatings } from './leaderboards/ratings.ts';
import { challengeTable, claimAttempt } from './matches/challenges.ts';
import { cup, cupIdsOf } from './matches/cups.ts';
import { recordedRun } from './matches/ghost-runs.ts';
import * as matches from './matches/matches.ts';
import { namesOf } from './matches/player-names.ts';
import * as accessLinks from './players/access-links.ts';
import * as accounts from './players/accounts.ts';
import { deletePlayer } from './players/deletion.ts';
import {
  deleteKept,
  keepPuzzle,
  keepSave,
  namedSaves,
  obstacleTo,
  savedMatch,
  savedMatchBytes,
  savedMatchPiece,
  savedPuzzles,
} from './players/library.ts';
import * as codes from './players/codes.ts';
import * as moderation from './players/moderation.ts';
import {
  addPlayer,
  countMatches,
  identity,
  identityByToken,
  identitiesByTokens,
  noteSeen,
  renamePlayer,
} from './players/players.ts';
import { signOn } from './players/sign-on.ts';
import * as retention from './retention.ts';
import { commit } from './rooms/batch.ts';
import * as rooms from './rooms/rooms.ts';
import * as unfinishedGames from './rooms/unfinished-games.ts';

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
  ...{
    deleteKept,
    keepPuzzle,
    keepSave,
    namedSaves,
    obstacleTo,
    savedMatch,
    savedMatchBytes,
    savedMatchPiece,
    savedPuzzles,
  },
  ...{ commit, deletePlayer, namesOf, lockedForMs, readMeta, recordedRun, useTimeZone },
  ...{ cup, cupIdsOf, meanRatings },
  ...{ joinClub, listMembers, removeMember, renameListed, replaceCodes, setRole, hiddenFrom },
  ...{ changeSeason, season, startSeason, strikeCup },
  ...{ hall, lately, records, claimAttempt, challengeTable },
  ...{ claimAdmin, hasAdmin, setAdmin, signOn },
  ...actions,
  ...lists,
  ...notice,
  ...reports,
  ...accessLinks,
  ...accounts,
  ...clubs,
  ...codes,
  ...dailies,
  ...leaderboards,
  ...leases,
  ...matches,
  ...moderation,
  ...nodes,
  ...retention,
  ...rooms,
  ...unfinishedGames,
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
