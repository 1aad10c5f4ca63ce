import type { Player } from '../../shared/match/log.ts';
import type {
  BoardInfo,
  BoardPage,
  ListedRoom,
  Overview,
  Period,
  Session,
} from '../../shared/protocol/api.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import type { NamedSave, Naming, SavedPuzzle } from '../../shared/protocol/library.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';

const TIMEOUT_MS = 15_000;

/** Throws a `Refusal` if the server says no, and any other error if it cannot be reached. */
async function call(method: string, path: string, body?: object): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
  });
  if (response.ok) return response;
  const { error } = (await response.json()) as { error: Pick<Refusal, 'code' | 'message'> };
  throw new Refusal(error.code, error.message);
}

async function ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return (await (await call(method, path, body)).json()) as Answer;
}

export const api = {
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
  rooms: () => ask<{ rooms: ListedRoom[] }>('GET', 'rooms'),
  quickPlay: (game: string, mode: string) =>
    ask<{ code: string }>('POST', 'quick-play', { game, mode }),
  boards: () => ask<{ boards: BoardInfo[] }>('GET', 'leaderboards'),
  board: (id: string, period: Period, limit: number, offset = 0) =>
    ask<BoardPage>('GET', `leaderboards/${id}?period=${period}&limit=${limit}&offset=${offset}`),
  replayUrl: (matchId: string) => `api/matches/${matchId}/replay`,
};
