import * as z from 'zod/mini';
import { listOf } from '../protocol/list.ts';
import { limitSchema } from './options.ts';
import type { Rules } from './rules.ts';
import { STRENGTHS } from './strength.ts';

export const MAX_MATCH_ENTRIES = 250_000;

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** A script that declared itself, which ranks on boards of its own, or a bot of the server's. */
  bot: z.optional(z.literal(true)),
  /** Only for the server's own bots, which never rank. */
  strength: z.optional(z.enum(STRENGTHS)),
  /** Somebody's recorded run, which plays itself. */
  ghost: z.optional(z.literal(true)),
});
export type Player = z.infer<typeof playerSchema>;

const tickSchema = z.int().check(z.positive());

const laneSchema = z.int().check(z.gte(0));

const inOrderOfTicks = z.refine<[number, ...unknown[]][]>(
  (entries) => entries.every(([tick], index) => index === 0 || tick >= entries[index - 1][0]),
  'Expected entries in order of their ticks',
);

/** The recorded run that plays the ghost's seat. */
const ghostRunSchema = z.object({
  matchId: z.string(),
  finishTick: tickSchema,
  /** The lane in which it was run. */
  lane: z.optional(laneSchema),
  inputs: listOf(z.tuple([tickSchema, z.looseObject({})])).check(inOrderOfTicks),
});
export type GhostRun = z.infer<typeof ghostRunSchema>;

/** Everything that is settled before a match's first tick. */
export const headerSchema = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string(),
  rulesVersion: z.int(),
  options: z.unknown(),
  seed: z.string().check(z.regex(/^[0-9a-f]{64}$/, 'Expected 64 hex digits')),
  /** Stored whole, so that generators can improve without changing old replays. */
  puzzle: z.unknown(),
  players: listOf(playerSchema).check(z.minLength(1)),
  startedAt: z.iso.datetime(),
  /** The match is a copy of a named save, whose log it starts with. */
  loaded: z.optional(z.literal(true)),
  /** The date whose daily challenge this is. */
  daily: z.optional(z.iso.date()),
  /** It is not the player's first attempt at that challenge. */
  practice: z.optional(z.literal(true)),
  ghost: z.optional(ghostRunSchema),
  /** The stored run for points whose seed this match is played on. */
  challenge: z.optional(z.object({ matchId: z.string(), playerId: z.string() })),
  /** The first seat's lane. It goes up by one with each of a room's matches. */
  firstLane: z.optional(laneSchema),
  /** The match is a round of a cup, with this time limit. */
  round: z.optional(z.object({ seconds: limitSchema })),
});
export type Header = z.infer<typeof headerSchema>;

/** Seats take the lanes in turn. A ghost needs the one that it ran in, and its rival shares that. */
export function laneOf(header: Pick<Header, 'ghost' | 'firstLane'>, seat: number): number {
  return header.ghost?.lane ?? (header.firstLane ?? 0) + seat;
}

/** What only the server may write. Events are strings, so no input can pass for one. */
type EventEntry =
  | [tick: number, seat: number, event: 'resign' | 'pause' | 'save']
  | [tick: number, seat: number, event: 'resume', pausedMs: number]
  | [tick: number, seat: number, event: 'join', player: Player]
  | [tick: number, seat: number, event: 'answer', answer: unknown]
  | [tick: number, seat: null, event: 'end']
  | [tick: number, seat: null, event: 'end', bySeat: number];

type InputEntry = [tick: number, seat: number, input: object];

/** Applies at the start of its tick. */
export type Entry = InputEntry | EventEntry;

/** A header and a log: all that it takes to run a match again. */
export interface Recording {
  header: Header;
  log: Entry[];
}

export function entrySchema(rules: Rules, seats: number): z.ZodMiniType<Entry> {
  const tick = tickSchema;
  const seat = z.int().check(z.gte(0), z.lt(rules.join ? rules.seats.max : seats));
  return z.union(
    [
      z.tuple([tick, seat, rules.inputSchema]),
      z.tuple([tick, seat, z.enum(['resign', 'pause', 'save'])]),
      z.tuple([tick, seat, z.literal('resume'), z.int().check(z.gte(0))]),
      z.tuple([tick, seat, z.literal('join'), playerSchema]),
      z.tuple([tick, seat, z.literal('answer'), rules.answerSchema ?? z.never()]),
      z.tuple([tick, z.null(), z.literal('end')]),
      z.tuple([tick, z.null(), z.literal('end'), seat]),
    ],
    'Expected [tick, seat, input] or an event of this match',
  );
}

export function logSchema(rules: Rules, seats: number): z.ZodMiniType<Entry[]> {
  return listOf(entrySchema(rules, seats)).check(inOrderOfTicks);
}
