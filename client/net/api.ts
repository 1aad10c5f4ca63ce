import type { Player } from '../../shared/match/log.ts';
import type { NewReport } from '../../shared/protocol/api/admin.ts';
import type { ListedRoom, Overview, Session } from '../../shared/protocol/api/site.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import type { OwnClub } from '../../shared/protocol/api/clubs.ts';
import type { CupPlan, StoredCup } from '../../shared/protocol/cups.ts';
import type { Challenge } from '../../shared/protocol/api/challenges.ts';
import type { Hall, Happening } from '../../shared/protocol/api/hall.ts';
import type { Dailies, DailyTable } from '../../shared/protocol/api/dailies.ts';
import type {
  LeaderboardInfo,
  LeaderboardPage,
  Period,
} from '../../shared/protocol/api/leaderboards.ts';
import type { NamedSave, Naming, SavedPuzzle } from '../../shared/protocol/api/library.ts';
import { PLAYER_HEADER } from '../../shared/protocol/pages.ts';
import type { MatchSummary } from '../../shared/protocol/api/matches.ts';
import type { MatchList, Profile, Progress } from '../../shared/protocol/api/profiles.ts';
import { Refusal, type ErrorCode } from '../../shared/protocol/refusal.ts';

const TIMEOUT_MS = 15_000;

/** Whom this page acts for, and who hears of its refusals. The session sets these. */
export const caller: {
  playerId?: string;
  /** The club on whose leaderboards a listed member is. */
  homeClub?: string;
  onRefusal?: (code: ErrorCode) => void;
} = {};

/** These find out who the visitor is, so they name nobody. */
const NAMELESS = ['GET session', 'POST players'];

/** Throws a `Refusal` if the server says no, and any other error if it cannot be reached. */
export async function call(method: string, path: string, body?: object): Promise<Response> {
  const playerId = NAMELESS.includes(`${method} ${path}`) ? undefined : caller.playerId;
  const response = await fetch(`api/${path}`, {
    method,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: {
      ...(playerId && { [PLAYER_HEADER]: playerId }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
  });
  if (response.ok) return response;
  const { error } = (await response.json()) as { error: Pick<Refusal, 'code' | 'message'> };
  caller.onRefusal?.(error.code);
  throw new Refusal(error.code, error.message);
}

export async function ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return (await (await call(method, path, body)).json()) as Answer;
}

interface Paging {
  limit?: number;
  offset?: number;
}

/** In place of a club's id, for a listed member who wants to see the public leaderboards. */
export const EVERYONE = 'all';

interface Scoped {
  club?: string;
}

function scopedQueryOf({ club = caller.homeClub, ...values }: Scoped): string {
  return queryOf({ ...values, club: club === EVERYONE ? undefined : club });
}

function queryOf(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given).toString();
}

export const api = {
  isReady: () =>
    fetch('readyz', { signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
      ({ ok }) => ok,
      () => false,
    ),
  getPass: (password: string) => call('POST', 'pass', { password }),
  session: () => ask<Session>('GET', 'session'),
  createPlayer: () => ask<{ player: Player }>('POST', 'players', {}),
  rename: (name: string) => ask<{ player: Player }>('PATCH', 'players/me', { name }),
  overview: () => ask<Overview>('GET', 'players/me/overview'),
  discard: (code: string) => call('DELETE', `players/me/saved/${code}`),
  saves: () => ask<{ saves: NamedSave[] }>('GET', 'players/me/saves'),
  saveGame: (code: string, naming: Naming) => call('POST', 'players/me/saves', { code, ...naming }),
  loadSave: (id: string) => ask<{ code: string }>('POST', `players/me/saves/${id}/load`),
  deleteSave: (id: string) => call('DELETE', `players/me/saves/${id}`),
  inspect: (settings: RoomSettings) =>
    ask<{ verdict: unknown }>('POST', 'puzzles/inspect', settings),
  puzzles: () => ask<{ puzzles: SavedPuzzle[] }>('GET', 'players/me/puzzles'),
  savePuzzle: (settings: RoomSettings, naming: Naming) =>
    call('POST', 'players/me/puzzles', { ...settings, ...naming }),
  deletePuzzle: (id: string) => call('DELETE', `players/me/puzzles/${id}`),
  createRoom: (settings: RoomSettings) => ask<{ code: string }>('POST', 'rooms', settings),
  createCup: (plan: CupPlan) => ask<{ code: string }>('POST', 'cups', plan),
  cup: (id: string) => ask<StoredCup>('GET', `cups/${id}`),
  cupsOf: (playerId: string) => ask<{ cups: StoredCup[] }>('GET', `players/${playerId}/cups`),
  cupCsvUrl: (id: string) => `api/cups/${id}/results.csv`,
  rooms: () => ask<{ rooms: ListedRoom[] }>('GET', 'rooms'),
  quickPlay: (settings: RoomSettings) => ask<{ code: string }>('POST', 'quick-play', settings),
  leaderboards: () => ask<{ boards: LeaderboardInfo[] }>('GET', 'leaderboards'),
  leaderboard: (id: string, query: Paging & Scoped & { period?: Period; date?: string }) =>
    ask<LeaderboardPage>('GET', `leaderboards/${id}?${scopedQueryOf(query)}`),
  hall: (scope: Scoped) => ask<Hall>('GET', `hall?${scopedQueryOf(scope)}`),
  lately: (scope: Scoped) => ask<{ lately: Happening[] }>('GET', `lately?${scopedQueryOf(scope)}`),
  challenge: (matchId: string, playerId: string) =>
    ask<Challenge>('GET', `challenges/${matchId}/${playerId}`),
  match: (id: string) => ask<MatchSummary>('GET', `matches/${id}`),
  names: (ids: string[]) =>
    ask<{ names: Record<string, string> }>('GET', `names?ids=${ids.join()}`),
  replay: (matchId: string) => ask<unknown>('GET', `matches/${matchId}/replay`),
  replayUrl: (matchId: string) => `api/matches/${matchId}/replay`,
  takeOn: (matchId: string, playerId: string) =>
    ask<{ code: string }>('POST', `challenges/${matchId}/${playerId}`),
  dailies: (query: Scoped & { date?: string } = {}) =>
    ask<Dailies>('GET', `dailies?${scopedQueryOf(query)}`),
  dailyTable: (query: Paging & Scoped & { date?: string; period?: 'week' }) =>
    ask<DailyTable>('GET', `dailies/table?${scopedQueryOf(query)}`),
  playDaily: (game: string, date: string, practice?: true) =>
    ask<{ code: string }>('POST', `dailies/${game}?${queryOf({ date, practice })}`),
  profile: (id: string) => ask<Profile>('GET', `players/${id}`),
  matchesOf: (id: string, query: Paging) =>
    ask<MatchList>('GET', `players/${id}/matches?${queryOf(query)}`),
  progress: (id: string, board: string) => ask<Progress>('GET', `players/${id}/progress/${board}`),
  setPassword: (password: string, current?: string) =>
    call('PUT', 'players/me/password', { password, current }),
  signIn: (name: string, password: string) =>
    ask<{ player: Player }>('POST', 'session', { name, password }),
  resetPassword: (secret: string, password?: string) =>
    ask<{ player: Player }>('POST', 'password-reset', { secret, password }),
  beginSignOn: (next: string, choice?: { password?: string; anew?: true }) =>
    ask<{ url: string }>('POST', 'sign-on', { next, ...choice }),
  report: (report: NewReport) => call('POST', 'reports', report),
  signInByCode: (code: string) => call('POST', 'session', { code }),
  transferCode: () => ask<{ code: string }>('POST', 'players/me/transfer'),
  clubs: () => ask<{ clubs: OwnClub[] }>('GET', 'clubs'),
  signOut: () => call('DELETE', 'session'),
  exportUrl: (playerId: string) => `api/players/me/export?as=${playerId}`,
  deletePlayer: (password?: string) => call('DELETE', 'players/me', { password }),
};
