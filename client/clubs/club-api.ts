import type { Player } from '../../shared/match/log.ts';
import type { Club, CodeSlip, Invitation, Role, Season } from '../../shared/protocol/api/clubs.ts';
import type { CupPlan } from '../../shared/protocol/cups.ts';
import { ask, call } from '../net/api.ts';

const seasonQuery = (number?: number): string => (number ? `?number=${number}` : '');

export const clubApi = {
  create: (name: string) => ask<{ club: Club }>('POST', 'clubs', { name }),
  get: (id: string) => ask<{ club: Club }>('GET', `clubs/${id}`),
  change: (id: string, change: { name?: string; open?: boolean; newLink?: true }) =>
    call('PATCH', `clubs/${id}`, change),
  delete: (id: string) => call('DELETE', `clubs/${id}`),
  openRoom: (id: string, plan: CupPlan) => ask<{ code: string }>('POST', `clubs/${id}/room`, plan),
  invitation: (link: string) => ask<{ club: Invitation }>('GET', `club-links/${link}`),
  join: (link: string) => ask<{ club: Invitation }>('POST', `club-links/${link}`),
  addNames: (id: string, text: string) =>
    ask<{ members: CodeSlip[] }>('POST', `clubs/${id}/roster`, { text }),
  replaceCodes: (id: string, players: Player[]) =>
    ask<{ members: CodeSlip[] }>('POST', `clubs/${id}/codes`, {
      playerIds: players.map((player) => player.id),
    }),
  changeMember: (id: string, playerId: string, change: { role: Role } | { name: string }) =>
    call('PATCH', `clubs/${id}/members/${playerId}`, change),
  removeMember: (id: string, playerId: string) => call('DELETE', `clubs/${id}/members/${playerId}`),
  season: (id: string, number?: number) =>
    ask<Season>('GET', `clubs/${id}/season${seasonQuery(number)}`),
  seasonCsvUrl: (id: string, number: number) => `api/clubs/${id}/season.csv${seasonQuery(number)}`,
  startSeason: (id: string) => call('POST', `clubs/${id}/seasons`),
  changeSeason: (id: string, number: number, change: { name: string; best: number }) =>
    call('PATCH', `clubs/${id}/seasons/${number}`, change),
  strikeCup: (id: string, cupId: string, struck: boolean) =>
    call('PATCH', `clubs/${id}/cups/${cupId}`, { struck }),
};
