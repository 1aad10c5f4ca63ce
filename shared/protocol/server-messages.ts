import type { Player } from '../match/log.ts';
import type { MatchOptions } from '../match/options.ts';
import type { Standing } from '../match/placing.ts';
import type { LiveCup } from './cups.ts';
import type { ErrorCode } from './refusal.ts';
import type { RoomAction } from './room-actions.ts';
import type { Timeline } from './timeline-schema.ts';

export type Phase = 'lobby' | 'countdown' | 'playing' | 'paused' | 'finished';

export interface MatchStatus extends Timeline {
  id: string;
  pauses: number;
  /** When time is up: at the match's limit, or sooner once a race has a finisher. */
  closingTick: number | null;
  /** The date whose daily challenge this is, and whether it is past the player's first attempt. */
  daily?: string;
  practice?: true;
}

export interface Seat {
  /** Under the name that they have in this room. */
  player: Player;
  /** Which of the 64 avatars they have in this room. */
  badge: number;
  connected: boolean;
  lagging: boolean;
  ready: boolean;
  /** Matches won in this room. */
  wins: number;
}

export interface RoomMessage {
  type: 'room';
  code: string;
  game: string;
  mode: string;
  options: MatchOptions;
  /** The room is one player's own, and plays nothing but this. */
  challenge: 'daily' | 'ghost' | 'seed' | null;
  /** The stored run that it plays against: as a ghost, or for points on the same seed. */
  run?: { matchId: string; playerId: string };
  phase: Phase;
  you: number | null;
  /** What the receiver may do now. */
  can: RoomAction[];
  seats: Seat[];
  hostId: string | null;
  /** The first 20 of those who watch. */
  watchers: Player[];
  watcherCount: number;
  listed: boolean;
  locked: boolean;
  chat: boolean;
  /** People go by generated names here, unless the host has given them one. */
  generatedNames: boolean;
  /** The club whose room it is. */
  clubId: string | null;
  /** The ids of those who may not chat. */
  muted: string[];
  /** On the server's clock, when a quick-play room starts by itself. */
  startsAtMs: number | null;
  /** The day ran out during the ranked daily attempt that has just ended. */
  endedByMidnight?: true;
  cup: LiveCup | null;
  match: MatchStatus | null;
}

export interface ResultMessage {
  type: 'result';
  matchId: string;
  standings: Standing[];
}

export interface ChatMessage {
  type: 'chat';
  id: string;
  player: Player;
  text: string;
}

export interface ErrorMessage {
  type: 'error';
  code: ErrorCode;
  message: string;
}

export type ServerMessage =
  | RoomMessage
  | ResultMessage
  | ChatMessage
  /** The lines that are left, after some were deleted or their authors renamed. */
  | { type: 'chatLog'; lines: ChatMessage[] }
  /** From an admin, to everyone on the server. It is null once it has been taken down. */
  | { type: 'notice'; text: string | null }
  | ErrorMessage
  | { type: 'view'; tick: number; view: object }
  | { type: 'pong'; sentAt: number; serverMs: number };

/** A socket that is closed with this code has just been told why, and should not reconnect. */
export const CLOSE_FOR_GOOD = 4000;
/** The server is stopping or has cut a socket off; connecting again is welcome. */
export const CLOSE_TRY_AGAIN = 1013;
