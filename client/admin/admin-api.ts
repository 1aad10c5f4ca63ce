import type {
  ActionRow,
  Arrival,
  ClubRow,
  PlayerRow,
  ReportRow,
  ResultRow,
  RoomRow,
  Slice,
  Status,
} from '../../shared/protocol/api/admin.ts';
import { ask, call } from '../net/api.ts';

export type Lister<Row> = (query: URLSearchParams) => Promise<Slice<Row>>;

const list =
  <Row>(path: string): Lister<Row> =>
  (query) =>
    ask('GET', `admin/${path}?${query}`);

export const adminApi = {
  claim: (secret: string) => call('POST', 'first-admin', { secret }),
  status: () => ask<Status>('GET', 'admin/status'),
  arrival: () => ask<Arrival>('GET', 'admin/arrival'),
  setNotice: (text: string | null, minutes?: number) =>
    call('PUT', 'admin/notice', { text, minutes }),
  actions: list<ActionRow>('actions'),
  players: list<PlayerRow>('players'),
  changePlayer: (id: string, change: { name: string } | { banned: boolean } | { admin: boolean }) =>
    call('PATCH', `admin/players/${id}`, change),
  resetLink: (id: string) => ask<{ path: string }>('POST', `admin/players/${id}/reset-link`),
  resultsOf: (id: string) => list<ResultRow>(`players/${id}/results`),
  removeResult: (matchId: string, playerId?: string) =>
    call('DELETE', `admin/results/${matchId}${playerId ? `?player=${playerId}` : ''}`),
  rooms: list<RoomRow>('rooms'),
  watchRoom: (code: string) => call('POST', `admin/rooms/${code}/watch`),
  closeRoom: (code: string) => call('POST', `admin/rooms/${code}/close`),
  clubs: list<ClubRow>('clubs'),
  deleteClub: (id: string) => call('DELETE', `admin/clubs/${id}`),
  reports: list<ReportRow>('reports'),
  closeReport: (id: string) => call('DELETE', `admin/reports/${id}`),
};
