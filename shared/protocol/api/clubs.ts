import * as z from 'zod/mini';
import { playerSchema } from '../../match/log.ts';

/** An applicant has asked to join, and is no member until the owner approves. */
const roleSchema = z.enum(['owner', 'helper', 'member', 'applicant']);
export type Role = z.infer<typeof roleSchema>;

/** A club as one player stands to it. */
export const ownClubSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: roleSchema,
  /** While its room is open, for a member. */
  roomCode: z.nullable(z.string()),
});
export type OwnClub = z.infer<typeof ownClubSchema>;

/** What a club's link shows to whoever has it. */
export const invitationSchema = z.object({
  ...ownClubSchema.shape,
  role: z.nullable(roleSchema),
  joining: z.enum(['open', 'approval', 'closed']),
});
export type Invitation = z.infer<typeof invitationSchema>;

const memberSchema = z.object({
  player: playerSchema,
  role: roleSchema,
  /** The club made this player from its list of names. */
  listed: z.boolean(),
  hasAccount: z.boolean(),
});
export type ClubMember = z.infer<typeof memberSchema>;

const seasonInfoSchema = z.object({
  number: z.int(),
  name: z.nullable(z.string()),
  /** How many of a member's cups count. */
  best: z.int(),
});

export const clubSchema = z.object({
  ...ownClubSchema.shape,
  /** The last part of its address, `/c/LINK`. */
  link: z.string(),
  joining: invitationSchema.shape.joining,
  /** Only the owner is told of applicants. */
  members: z.array(memberSchema),
  /** Newest first. */
  seasons: z.array(seasonInfoSchema),
});
export type Club = z.infer<typeof clubSchema>;

export const seasonSchema = z.object({
  ...seasonInfoSchema.shape,
  /** Oldest first. One that is struck out counts for nobody. */
  cups: z.array(
    z.object({
      id: z.string(),
      playedAt: z.iso.datetime(),
      struck: z.boolean(),
      winnerIds: z.array(z.string()),
    }),
  ),
  /** Best first. `points` has a number for each cup, or null for one that was missed. */
  table: z.array(
    z.object({
      player: playerSchema,
      place: z.int(),
      points: z.array(z.nullable(z.int())),
      counts: z.array(z.boolean()),
      total: z.int(),
    }),
  ),
});
export type Season = z.infer<typeof seasonSchema>;

/** A listed member with their personal code, which is shown this once. */
export const codeSlipSchema = z.object({ player: playerSchema, code: z.string() });
export type CodeSlip = z.infer<typeof codeSlipSchema>;
