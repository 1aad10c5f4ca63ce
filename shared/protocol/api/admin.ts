import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';
import { matchConfigShape } from '../match-config.ts';

/** Some rows of a longer list. */
export interface Slice<Row> {
  rows: Row[];
  total: number;
}

export const statusSchema = z.object({
  version: z.string(),
  /** People connected to a room, and open rooms, in all processes. */
  players: z.int(),
  rooms: z.int(),
  /** How late ticks come, in the process where they are latest. */
  latenessMs: z.number(),
  databaseBytes: z.number(),
  reports: z.int(),
  backups: z.object({
    /** Where they go, or where they could. */
    folder: z.string(),
    state: z.enum(['on', 'off', 'postgres']),
    lastAt: z.nullable(z.iso.datetime()),
    nextAt: z.nullable(z.iso.datetime()),
    /** Why the latest attempt failed, if it did. */
    failure: z.nullable(z.string()),
  }),
});
export type Status = z.infer<typeof statusSchema>;

/** How a request looked when it reached the server. */
export const arrivalSchema = z.object({
  publicUrl: z.nullable(z.string()),
  /** The other end of the connection, which behind a proxy is the proxy. */
  peer: z.string(),
  /** Whom the request's limits were counted against. */
  address: z.string(),
  forwarding: z.enum(['none', 'trusted', 'untrusted']),
});
export type Arrival = z.infer<typeof arrivalSchema>;

export const playerRowSchema = z.object({
  player: playerSchema,
  kind: z.enum(['guest', 'account', 'admin', 'listed', 'bot', 'banned']),
  matches: z.int(),
  joinedAt: z.iso.datetime(),
});
export type PlayerRow = z.infer<typeof playerRowSchema>;

export const resultRowSchema = z.object({
  matchId: z.string(),
  ...matchConfigShape,
  place: z.int(),
  score: z.nullable(z.int()),
  /** The leaderboard that its score counts on. */
  board: z.nullable(z.string()),
  isRated: z.boolean(),
  finishedAt: z.iso.datetime(),
});
export type ResultRow = z.infer<typeof resultRowSchema>;

export const roomRowSchema = z.object({
  code: z.string(),
  ...matchConfigShape,
  host: z.nullable(playerSchema),
  seated: z.int(),
  inPlay: z.boolean(),
});
export type RoomRow = z.infer<typeof roomRowSchema>;

export const clubRowSchema = z.object({
  id: z.string(),
  name: z.string(),
  owner: playerSchema,
  members: z.int(),
});
export type ClubRow = z.infer<typeof clubRowSchema>;

export const reportRowSchema = z.object({
  id: z.string(),
  kind: z.enum(['name', 'chat', 'run']),
  /** Under the name that they have now. */
  player: playerSchema,
  nameThen: z.string(),
  isBanned: z.boolean(),
  reporter: playerSchema,
  matchId: z.nullable(z.string()),
  /** The run still has a score or a rating that could be removed. */
  isCounted: z.boolean(),
  lines: z.array(z.object({ player: playerSchema, text: z.string(), isReported: z.boolean() })),
  at: z.iso.datetime(),
});
export type ReportRow = z.infer<typeof reportRowSchema>;

export type NewReport =
  | { kind: 'name'; playerId: string }
  | { kind: 'chat'; code: string; lineId: string }
  | { kind: 'run'; matchId: string; playerId: string };

export const actionRowSchema = z.object({
  at: z.iso.datetime(),
  /** Null for the command line. */
  admin: z.nullable(playerSchema),
  action: z.enum([
    'grant',
    'revoke',
    'rename',
    'ban',
    'unban',
    'remove-result',
    'reset-password',
    'watch-room',
    'close-room',
    'delete-club',
    'notice',
    'close-report',
  ]),
  player: z.nullable(playerSchema),
  /** A match's id, a room's code, a club's name or a notice's text. */
  detail: z.nullable(z.string()),
});
export type ActionRow = z.infer<typeof actionRowSchema>;
