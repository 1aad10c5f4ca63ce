import * as z from 'zod/mini';
import { playerSchema } from '../match/log.ts';

export const sessionSchema = z.object({
  player: z.nullable(playerSchema),
  /** The address that friends can reach, if it is not the one that the request came to. */
  publicUrl: z.nullable(z.string()),
  chat: z.boolean(),
  publicRooms: z.boolean(),
});
export type Session = z.infer<typeof sessionSchema>;

export const boardInfoSchema = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string(),
  options: z.record(z.string(), z.unknown()),
  scoring: z.enum(['points', 'rounds', 'time']),
  bots: z.boolean(),
});
export type BoardInfo = z.infer<typeof boardInfoSchema>;

export const periodSchema = z.enum(['day', 'week', 'month', 'all']);
export type Period = z.infer<typeof periodSchema>;

const boardEntrySchema = z.object({
  rank: z.int(),
  player: playerSchema,
  score: z.int(),
  matchId: z.string(),
  finishedAt: z.iso.datetime(),
});
export type BoardEntry = z.infer<typeof boardEntrySchema>;

export const boardPageSchema = z.object({
  entries: z.array(boardEntrySchema),
  total: z.int(),
  /** The asking player's own row, on whichever page it is. */
  you: z.nullable(boardEntrySchema),
});
export type BoardPage = z.infer<typeof boardPageSchema>;

const savedGameSchema = z.object({
  code: z.string(),
  game: z.string(),
  mode: z.string(),
  options: z.record(z.string(), z.unknown()),
  savedAt: z.iso.datetime(),
});
export type SavedGame = z.infer<typeof savedGameSchema>;

/** What the home page shows of one player. */
export const overviewSchema = z.object({
  saved: z.array(savedGameSchema),
  bests: z.array(z.object({ board: boardInfoSchema, score: z.int() })),
});
export type Overview = z.infer<typeof overviewSchema>;

export const listedRoomSchema = z.object({
  code: z.string(),
  game: z.string(),
  mode: z.string(),
  options: z.record(z.string(), z.unknown()),
  host: z.nullable(playerSchema),
  seated: z.int(),
  maxSeats: z.int(),
  inPlay: z.boolean(),
  /** Someone who comes now can play now. */
  joinable: z.boolean(),
});
export type ListedRoom = z.infer<typeof listedRoomSchema>;
