import type { RoomMessage } from '../../shared/protocol/server-messages.ts';
import { describeCup } from './formats/cup/table.ts';
import { makeFormatFields } from './formats/record.ts';
import type { Listing } from './listing.ts';
import { settingsOf } from './match-config.ts';
import type { MatchLifecycle } from './match/lifecycle.ts';
import type { NextMatch } from './next-match.ts';
import type { ChatLog } from './people/chat-log.ts';
import type { NameTags } from './people/name-tags.ts';
import type { Policy } from './people/policy.ts';
import { isPerson, type Roster } from './people/roster.ts';
import type { RoomRecord } from './storage/room-record.ts';
import type { Tally } from './people/tally.ts';
import type { Venue } from './people/venue.ts';

const HOST_IDLE_MS = 15_000;

/** What the operator allows in every room. */
export interface SiteRules {
  chat: boolean;
  publicRooms: boolean;
}

/** The parts of a room, each the one owner of its state. Nothing outside the room holds them. */
export interface RoomState {
  readonly code: string;
  readonly site: SiteRules;
  readonly venue: Venue;
  readonly roster: Roster;
  readonly names: NameTags;
  readonly chat: ChatLog;
  readonly policy: Policy;
  readonly tally: Tally;
  readonly matches: MatchLifecycle;
  readonly next: NextMatch;
}

export type RoomStatus = Omit<RoomMessage, 'you' | 'can' | 'watchers' | 'watcherCount'>;

/** What the room message says to everyone alike. */
export function statusOf(room: RoomState, nowMs: number): RoomStatus {
  const { code, site, roster, names, policy, tally, matches, next } = room;
  const { cup } = next.format;
  return {
    type: 'room',
    code,
    ...settingsOf(next.config),
    ...next.format.status,
    phase: matches.phase,
    seats: roster.seats.map((member) => ({
      player: member.player,
      badge: names.badgeOf(member.player.id),
      connected: !isPerson(member) || (member.peer !== undefined && member.wantsSeat),
      lagging: member.peer !== undefined && member.lag.isLagging(nowMs),
      ready: !isPerson(member) || member.ready,
      wins: tally.winsOf(member.player.id),
    })),
    hostId: roster.hostId,
    listed: policy.isListed && site.publicRooms,
    locked: policy.isLocked,
    chat: policy.allowsChat && site.chat,
    clubId: room.venue.clubId ?? null,
    generatedNames: names.generatedOnly,
    muted: policy.mutedIds.filter((id) => names.has(id)),
    cup: cup
      ? { ...describeCup(cup.sheet, names), held: cup.sheet.held, startsAtMs: cup.startsAtMs }
      : null,
    match: matches.live?.status ?? null,
  };
}

export function listingOf(room: RoomState, nowMs: number): Listing | undefined {
  const { code, site, roster, policy, matches, next } = room;
  if (!site.publicRooms || !policy.isListed || policy.isLocked) return undefined;
  const startsByItself = next.format.status.startsAtMs !== null;
  // A quick-play lobby counts from the moment it is made, so that two who ask together meet.
  if (roster.connected.length === 0 && !startsByItself) return undefined;
  const [{ current }, maxSeats] = [matches, next.config.mode.rules.seats.max];
  return {
    code,
    ...settingsOf(next.config),
    host: roster.host?.player ?? null,
    seated: roster.seats.length,
    maxSeats,
    inPlay: current !== undefined,
    joinable:
      current && !next.format.keepsSeats
        ? current.vacantSeat !== undefined
        : roster.seats.filter(isPerson).length < maxSeats,
    ...(next.format.keepsSeats && { cup: true }),
    startsByItself,
    isHostActive: nowMs < (roster.host?.lag.actedAtMs ?? 0) + HOST_IDLE_MS,
    hasFinished: matches.phase === 'finished',
    removed: policy.record.removed,
  };
}

export function recordOf(room: RoomState): RoomRecord {
  const { code, roster, names, policy, tally, matches, next } = room;
  const { live, result, current } = matches;
  return {
    code,
    ...settingsOf(next.config),
    ...makeFormatFields(next.format.record),
    ...roster.record,
    matchId: live?.match.header.id ?? result?.matchId ?? null,
    timeline: live && !live.isOver ? live.timeline : null,
    daily: current?.match.header.daily,
    solo: current?.isSolo
      ? {
          startedAt: current.match.header.startedAt,
          isDisposable: current.isDisposable,
          isRankedDaily: current.isRankedDaily,
        }
      : undefined,
    parked: false,
    venue: room.venue.record,
    names: names.record,
    policy: policy.record,
    tally: tally.record,
  };
}
