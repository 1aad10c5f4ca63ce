import type { OwnClub } from '../shared/protocol/api/clubs.ts';
import type { LeaderboardInfo, Period } from '../shared/protocol/api/leaderboards.ts';

/** A path with the values that are given as its query. */
function withQuery(path: string, values: Record<string, string | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, value);
  const search = query.toString();
  return search ? `${path}?${search}` : path;
}

export function replayPath(matchId: string, playerId?: string): string {
  return withQuery(`replays/${matchId}`, { player: playerId });
}

/** With the names that people had in that cup. */
export function roundReplayPath(matchId: string, cupId: string): string {
  return withQuery(`replays/${matchId}`, { cup: cupId });
}

export function challengePath(matchId: string, playerId: string): string {
  return `challenge/${matchId}-${playerId}`;
}

export function hallPath(club?: string): string {
  return withQuery('leaderboards', { club });
}

export function cupPath(id: string): string {
  return `cups/${id}`;
}

export function clubPath(id: string, season?: number): string {
  return withQuery(`clubs/${id}`, { season: season?.toString() });
}

/** Into the club's room while that is open, and otherwise to its page. */
export function clubDoorPath({ id, roomCode }: Pick<OwnClub, 'id' | 'roomCode'>): string {
  return roomCode ? `r/${roomCode}` : clubPath(id);
}

/** The code comes after the `#`, which a browser sends to no server and no log. */
export function codePath(code?: string): string {
  return code ? `code#${code}` : 'code';
}

export function profilePath(playerId: string): string {
  return `players/${playerId}`;
}

export function pageIn(query: URLSearchParams): number {
  const page = Number(query.get('page'));
  return Number.isSafeInteger(page) && page > 1 ? page : 1;
}

/** The query's date, if it is a real one before `today`. */
export function earlierDateIn(query: URLSearchParams, today: string): string | undefined {
  const date = query.get('date') ?? '';
  const isReal = !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;
  return isReal && date < today ? date : undefined;
}

export function addDays(date: string, days: number): string {
  const moment = new Date(date);
  moment.setUTCDate(moment.getUTCDate() + days);
  return moment.toISOString().slice(0, 10);
}

/** One page of one leaderboard. A daily board takes a date, and the others a period. */
export interface LeaderboardView {
  board: LeaderboardInfo;
  period?: Period | undefined;
  /** Missing for today. */
  date?: string | undefined;
  page?: number;
  /** Among its members alone. */
  club?: string | undefined;
}

export function leaderboardPath({ board, period, date, page, club }: LeaderboardView): string {
  const when = board.daily ? { date } : { period: period === 'all' ? undefined : period };
  return withQuery(`leaderboards/${board.id}`, { ...when, page: pageValue(page), club });
}

export interface DailyView extends Pick<LeaderboardView, 'date' | 'page' | 'club'> {
  /** Without one, the table across them all. */
  game?: string | undefined;
  /** For that table alone: of the date's whole week. */
  period?: 'week' | undefined;
}

export function dailyPath({ game, date, period, page, club }: DailyView = {}): string {
  return withQuery('daily', { game, date, period, page: pageValue(page), club });
}

function pageValue(page = 1): string | undefined {
  return page > 1 ? String(page) : undefined;
}
