import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';
import { leaderboardInfoSchema } from './leaderboards.ts';
import { matchConfigShape } from '../match-config.ts';

export const sessionSchema = z.object({
  player: z.nullable(playerSchema),
  /** The request had a token that is no longer good, as after a change of password elsewhere. */
  signedOut: z.boolean(),
  /** The player has a password or single sign-on, and so a name that nobody else can take. */
  hasAccount: z.boolean(),
  hasPassword: z.boolean(),
  hasSignOn: z.boolean(),
  isAdmin: z.boolean(),
  banned: z.boolean(),
  /** The player is in a club, or has asked to join one. */
  hasClubs: z.boolean(),
  /** The id of the club that made this player from its list of names. */
  listedIn: z.nullable(z.string()),
  /** The address that friends can reach, if it is not the one that the request came to. */
  publicUrl: z.nullable(z.string()),
  /** The server is in a container and was reached as localhost, so only the visitor can know it. */
  asksAddress: z.boolean(),
  chat: z.boolean(),
  publicRooms: z.boolean(),
  clubs: z.boolean(),
  /** Whether this server has single sign-on, and whether that is the only way in. */
  signOn: z.enum(['off', 'on', 'only']),
  /** The server has an admin, who would read a report. */
  takesReports: z.boolean(),
  /** What an admin has posted to everyone. */
  notice: z.nullable(z.string()),
  /** The operator's text for the About page. */
  about: z.nullable(z.string()),
});
export type Session = z.infer<typeof sessionSchema>;

const savedGameSchema = z.object({
  code: z.string(),
  ...matchConfigShape,
  savedAt: z.iso.datetime(),
  /** The date whose daily challenge it is. */
  daily: z.optional(z.iso.date()),
  /** No move has been made in it, so another game of its mode may take its place. */
  untouched: z.optional(z.literal(true)),
});
export type SavedGame = z.infer<typeof savedGameSchema>;

/** What the home page shows of one player. */
export const overviewSchema = z.object({
  saved: z.array(savedGameSchema),
  bests: z.array(z.object({ board: leaderboardInfoSchema, score: z.int() })),
});
export type Overview = z.infer<typeof overviewSchema>;

export const listedRoomSchema = z.object({
  code: z.string(),
  ...matchConfigShape,
  host: z.nullable(playerSchema),
  seated: z.int(),
  maxSeats: z.int(),
  inPlay: z.boolean(),
  /** Someone who comes now can play now. */
  joinable: z.boolean(),
  /** It plays a cup, and the game is that of its latest round. */
  cup: z.optional(z.literal(true)),
});
export type ListedRoom = z.infer<typeof listedRoomSchema>;
