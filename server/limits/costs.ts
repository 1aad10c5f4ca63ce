import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import { MESSAGE_BURST, MESSAGES_PER_SECOND } from '../../shared/protocol/limits.ts';
import type { Rate } from './token-bucket.ts';

// What things cost, and how much of it anyone may use. Costs are stated and not measured, so that a
// limit is the same on every machine. Work is in microseconds of the thread that runs the matches.

export interface Budget {
  /** For one player or one room. */
  own?: Rate;
  /** For all the players and rooms of one address together. */
  address: Rate;
  /** Whoever keeps within this is still served when the rest of their address has used it up. */
  light: Rate;
}

const rate = (perSecond: number, burst: number): Rate => ({ perSecond, burst });

const BUDGETS = {
  // A player's, across all their connections.
  messages: {
    own: rate(MESSAGES_PER_SECOND, MESSAGE_BURST),
    address: rate(5000, 3000),
    light: rate(30, 120),
  },
  commandWork: {
    own: rate(60_000, 60_000),
    address: rate(100_000, 60_000),
    light: rate(1000, 5000),
  },
  connections: { own: rate(20, 100), address: rate(60, 100), light: rate(0.2, 3) },
  logBytes: { address: rate(42_000, 600_000), light: rate(400, 4000) },

  // A room's. Storage is also a player's, for what they save and load.
  storedBytes: { address: rate(30_000, 1_200_000), light: rate(500, 20_000) },
  botLogBytes: { address: rate(24_000, 100_000), light: rate(800, 4000) },
  frameWork: {
    own: rate(150_000, 30_000),
    address: rate(250_000, 60_000),
    light: rate(5000, 5000),
  },
  viewWork: { own: rate(100_000, 12_000), address: rate(120_000, 15_000), light: rate(5000, 5000) },
  newsWork: { own: rate(80_000, 15_000), address: rate(120_000, 25_000), light: rate(2000, 5000) },
  startWork: { address: rate(100_000, 20_000), light: rate(1000, 2000) },
  chatCopies: { own: rate(4000, 16_000), address: rate(6000, 24_000), light: rate(50, 500) },
} satisfies Record<string, Budget>;
export type Resource = keyof typeof BUDGETS;

export function budgetOf(resource: Resource): Budget {
  return BUDGETS[resource];
}

interface MessageCost {
  work: number;
  /** For a message after which the room looks at each of its members. */
  workPerMember: number;
  /** What it adds to the match's log. */
  logBytes: number;
}

const FREE = { work: 0, workPerMember: 0, logBytes: 0 };
const COMMAND = { work: 80, workPerMember: 2, logBytes: 0 };
const LOGGED_COMMAND = { ...COMMAND, logBytes: 60 };
/** It works out a table, and has it stored. */
const CUP_COMMAND = { ...LOGGED_COMMAND, work: 1500 };

/**
 * Beyond its count. A start also pays `startWork` and `storedBytes`, a chat line `chatCopies`, and
 * whatever a room sends is paid for by that room.
 */
export const MESSAGE_COSTS: Record<ClientMessage['type'] | 'heartbeat', MessageCost> = {
  heartbeat: FREE,
  input: { ...FREE, logBytes: 36 },
  ping: { ...FREE, work: 20, workPerMember: 1 },
  chat: { ...FREE, work: 30, workPerMember: 1 },
  ready: COMMAND,
  configure: COMMAND,
  policy: COMMAND,
  addBot: COMMAND,
  remove: LOGGED_COMMAND,
  rename: COMMAND,
  mute: COMMAND,
  deleteLine: COMMAND,
  handOver: COMMAND,
  cup: CUP_COMMAND,
  team: CUP_COMMAND,
  dealTeams: { ...CUP_COMMAND, work: 5000 },
  hold: CUP_COMMAND,
  skip: CUP_COMMAND,
  endCup: CUP_COMMAND,
  start: COMMAND,
  restart: COMMAND,
  // Taking a seat is told to every room.
  sit: { ...LOGGED_COMMAND, work: 300, logBytes: 120 },
  leave: LOGGED_COMMAND,
  end: LOGGED_COMMAND,
  pause: LOGGED_COMMAND,
  resume: LOGGED_COMMAND,
  resign: LOGGED_COMMAND,
};

export const workToSend = (bytes: number): number => 12 + bytes / 250;
export const workToStart = (puzzleBytes: number): number => 300 + puzzleBytes / 3;
export const workToEncode = (bytes: number): number => 20 + bytes / 60;

/** A match's rows in every table, and its header and log. */
export const bytesToStore = (jsonBytes: number, seats: number): number =>
  1500 + 600 * seats + 1.2 * jsonBytes;

/** The rooms that one address has opened are held to this much memory, by an estimate of their matches. */
export const MAX_ADDRESS_MEMORY_BYTES = 64_000_000;
export const bytesInMemory = (puzzleBytes: number, entries: number): number =>
  30_000 + 12 * puzzleBytes + 100 * entries;
