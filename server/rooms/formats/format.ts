import type { Player } from '../../../shared/match/log.ts';
import type { Mode } from '../../../shared/match/mode.ts';
import type {
  ClientMessage,
  PolicyChange,
  RoomSettings,
} from '../../../shared/protocol/client-messages.ts';
import type { Obstacle } from '../../../shared/protocol/refusal.ts';
import type { RoomAction } from '../../../shared/protocol/room-actions.ts';
import type { ResultMessage, RoomMessage } from '../../../shared/protocol/server-messages.ts';
import type { Store } from '../../store/store.ts';
import type { Deadline } from '../../time/scheduler.ts';
import type { WallClock } from '../../time/wall-clock.ts';
import type { MatchConfig } from '../match-config.ts';
import type { EarlierMatch } from '../match/lifecycle.ts';
import type { LiveMatch } from '../match/live-match.ts';
import type { Dealt, PuzzleSource } from '../match/workers.ts';
import type { VenueRecord } from '../people/venue.ts';
import type { CupSheet } from './cup/sheet.ts';
import type { DailyCalendar } from './daily-calendar.ts';
import type { FormatRecord } from './record.ts';

export interface FormatNeeds {
  modes: Mode[];
  puzzles: PuzzleSource;
  store: Pick<
    Store,
    | 'readMeta'
    | 'claimAttempt'
    | 'claimDaily'
    | 'recordedRun'
    | 'meanRatings'
    | 'namesOf'
    | 'hiddenFrom'
  >;
  wallClock: WallClock;
  dailyCalendar: DailyCalendar;
}

interface DealRequest {
  code: string;
  config: MatchConfig;
  /** Whoever has the first seat. */
  playerId: string;
  /** For a deal that depends on the last match's result. Otherwise that is given up afterwards. */
  giveUpLastMatch: () => Promise<void>;
}

/** What a format can see and do in its room when a deadline comes. */
interface FormatControls {
  nowMs: number;
  /** The match under way. */
  live: LiveMatch | undefined;
  /** No match is under way or being dealt, and enough people are there for the next. */
  canStart: boolean;
  /** Starts the next match, if anyone is there to play it. */
  start(): void;
  become: (format: Format) => void;
}

export type FormatEvent =
  /** A match has been asked for, and then its deal has come and it has begun. */
  | { type: 'start' }
  | { type: 'begin'; daily?: string }
  | { type: 'configure'; isNewMode: boolean }
  | { type: 'result'; result: ResultMessage }
  /** Who has a seat or waits for one. It comes with every change in the room. */
  | { type: 'roster'; players: Player[] }
  | { type: 'removed'; playerId: string }
  | { type: 'close' }
  | { type: 'dealTeams'; ratings: Partial<Record<string, number>> }
  | Extract<ClientMessage, { type: 'team' | 'hold' | 'skip' | 'endCup' }>;

/** What kind of room it is. A format is a value: when something happens, it gives the next one. */
export interface Format {
  /** The format as it is stored. */
  readonly record: FormatRecord;
  /** Its part of the room message. */
  readonly status: Pick<RoomMessage, 'challenge' | 'run' | 'startsAtMs' | 'endedByMidnight'>;
  /** Who may enter when the room opens. A locked room is its creator's alone. */
  readonly policy: PolicyChange;
  /** The actions that it rules out, and why. */
  readonly forbids: Partial<Record<RoomAction, Obstacle>>;
  /** Bots fill a match up to this many seats. */
  readonly fillsTo: number;
  /** What is played next, where the host does not choose that from match to match. */
  readonly nextMatch?: RoomSettings;
  /** Nobody drops into a match, and nobody's seat goes to someone who has sat out. */
  readonly keepsSeats: boolean;
  /** The cup that it plays, and when that goes on by itself. */
  readonly cup?: { sheet: CupSheet; startsAtMs: number | null };
  deal(request: DealRequest, needs: FormatNeeds): Promise<Dealt>;
  deadlines(room: FormatControls, needs: FormatNeeds): Deadline[];
  /** A result comes exactly once, also across a restart. For a command, it may throw a `Refusal`. */
  after?(event: FormatEvent): Format;
}

/** How a room begins. */
export interface Opening {
  format: Format;
  /** Seated after its creator. */
  opponents?: Player[];
  earlier?: EarlierMatch;
}

/** Whoever opens a room, with the address that its costs are counted against. */
export interface Creator {
  player: Player;
  address?: string;
  /** On whose ground they open it. */
  venue?: VenueRecord;
}

export interface RoomOpener {
  create(
    creator: Creator,
    settings: RoomSettings,
    opening: Opening,
  ): Promise<{ code: string; close(): void }>;
}
