import * as z from 'zod/mini';
import type { Game } from './game.ts';
import { STRENGTHS } from './strength.ts';

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** A script that declared itself, which ranks on boards of its own, or a bot of the server's. */
  bot: z.optional(z.literal(true)),
  /** Only for the server's own bots, which never rank. */
  strength: z.optional(z.enum(STRENGTHS)),
});
export type Player = z.infer<typeof playerSchema>;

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
  players: z.array(playerSchema).check(z.minLength(1)),
  startedAt: z.iso.datetime(),
  /** The match is a copy of a named save, whose log it starts with. */
  loaded: z.optional(z.literal(true)),
});
export type Header = z.infer<typeof headerSchema>;

/** What only the server may write. Events are strings, so no input can pass for one. */
export type EventEntry =
  | [tick: number, seat: number, event: 'resign' | 'pause' | 'save']
  | [tick: number, seat: number, event: 'resume', pausedMs: number]
  | [tick: number, seat: number, event: 'join', player: Player]
  | [tick: number, seat: number, event: 'answer', answer: unknown]
  | [tick: number, seat: null, event: 'end'];

export type InputEntry = [tick: number, seat: number, input: object];

/** Applies at the start of its tick. */
export type Entry = InputEntry | EventEntry;

/** A header and a log: all that it takes to run a match again. */
export interface Recording {
  header: Header;
  log: Entry[];
}

export function logSchema(game: Game, seats: number): z.ZodMiniType<Entry[]> {
  const tick = z.int().check(z.positive());
  const seat = z.int().check(z.gte(0), z.lt(game.join ? game.seats.max : seats));
  const entry = z.union(
    [
      z.tuple([tick, seat, game.inputSchema]),
      z.tuple([tick, seat, z.enum(['resign', 'pause', 'save'])]),
      z.tuple([tick, seat, z.literal('resume'), z.int().check(z.gte(0))]),
      z.tuple([tick, seat, z.literal('join'), playerSchema]),
      z.tuple([tick, seat, z.literal('answer'), game.questions?.answerSchema ?? z.never()]),
      z.tuple([tick, z.null(), z.literal('end')]),
    ],
    'Expected [tick, seat, input] or an event of this match',
  );
  const isOrdered = (log: Entry[]): boolean =>
    log.every(([entryTick], index) => index === 0 || entryTick >= log[index - 1][0]);
  return z.array(entry).check(z.refine(isOrdered, 'Expected entries in order of their ticks'));
}
