import * as z from 'zod/mini';
import type { Player } from '../../../../shared/match/log.ts';
import type { Standing } from '../../../../shared/match/placing.ts';
import { roundSchema } from '../../../../shared/protocol/cups.ts';
import { MAX_CUP_PLAYERS } from '../../../../shared/protocol/limits.ts';
import { range } from '../../../../shared/range.ts';
import { pointsFor, sum } from '../../../../shared/ranking/points.ts';

const entrantSchema = z.object({
  id: z.string(),
  /** One of the server's bots, which stays in the cup through a round that has no bots. */
  isBot: z.optional(z.literal(true)),
  team: z.optional(z.int()),
  /** For each round that is over; null for one in which they had no seat. */
  points: z.array(z.nullable(z.int())),
});
type Entrant = z.infer<typeof entrantSchema>;

/** A cup's score sheet: all that is stored of it. Names are the room's to know. */
export const cupSheetSchema = z.object({
  kind: z.literal('cup'),
  id: z.string(),
  rounds: z.array(roundSchema),
  /** How many; 0 for none. */
  teams: z.int(),
  stage: z.enum(['setup', 'running', 'finished']),
  held: z.boolean(),
  /** While a round is being played: whether it will count, and whether the host has made it the last. */
  current: z.optional(z.enum(['counts', 'skipped', 'last'])),
  played: z.array(z.object({ matchId: z.nullable(z.string()), teamPoints: z.array(z.int()) })),
  entrants: z.array(entrantSchema),
});
export type CupSheet = z.infer<typeof cupSheetSchema>;

/** The most that any mode seats. */
const MAX_PRESENT = 40;

const hasPlayed = ({ points }: Entrant): boolean => points.some((each) => each !== null);
const totalOf = ({ points }: Entrant): number => sum(points.map((each) => each ?? 0));

/** Adds newcomers, and between rounds drops those who went without playing. Gives the same sheet if nothing changes. */
export function withPlayers(sheet: CupSheet, players: Player[]): CupSheet {
  const present = new Map(players.slice(0, MAX_PRESENT).map((player) => [player.id, player]));
  const entrants = sheet.entrants.filter(
    (entrant) =>
      present.has(entrant.id) ||
      entrant.isBot === true ||
      hasPlayed(entrant) ||
      sheet.current !== undefined,
  );
  const known = new Set(entrants.map(({ id }) => id));
  const newcomers = [...present.values()].filter(({ id }) => !known.has(id));
  if (entrants.length === sheet.entrants.length && newcomers.length === 0) return sheet;

  for (const { id, strength } of newcomers) {
    const here = entrants.filter((entrant) => present.has(entrant.id));
    entrants.push({
      id,
      ...(strength && { isBot: true }),
      ...(sheet.teams > 0 && { team: smallestTeam(sheet.teams, here) }),
      points: sheet.played.map(() => null),
    });
  }
  const absent = entrants.filter(({ id }) => !present.has(id));
  const excess = Math.max(0, entrants.length - MAX_CUP_PLAYERS);
  const dropped = absent.sort((a, b) => totalOf(a) - totalOf(b)).slice(0, excess);
  return { ...sheet, entrants: entrants.filter((entrant) => !dropped.includes(entrant)) };
}

function smallestTeam(teams: number, entrants: Entrant[]): number {
  const sizes = range(teams).map((team) => entrants.filter((each) => each.team === team).length);
  return sizes.indexOf(Math.min(...sizes));
}

/** Closes the next round, or the one under way. Without a match it is skipped, and nobody scores. */
export function withRound(
  sheet: CupSheet,
  match?: { matchId: string; standings: Standing[] },
): CupSheet {
  const standings = match?.standings ?? [];
  const earned = new Map(
    standings.map(({ player, place, idle, unranked }) => [
      player.id,
      (idle ?? unranked === 'error') ? 0 : pointsFor(place, standings.length),
    ]),
  );
  // The mean is of those who had a seat, so that a latecomer or a leaver does their team no harm.
  const teamPoints = range(sheet.teams).map((team) => {
    const members = sheet.entrants.filter((entrant) => entrant.team === team);
    const points = members.flatMap(({ id }) => earned.get(id) ?? []);
    return points.length > 0 ? Math.round(sum(points) / points.length) : 0;
  });
  const next: CupSheet = {
    ...sheet,
    current: undefined,
    played: [...sheet.played, { matchId: match?.matchId ?? null, teamPoints }],
    entrants: sheet.entrants.map((entrant) => ({
      ...entrant,
      points: [...entrant.points, earned.get(entrant.id) ?? null],
    })),
  };
  const isLast = sheet.current === 'last' || next.played.length === next.rounds.length;
  return isLast ? finished(next) : next;
}

export function finished(sheet: CupSheet): CupSheet {
  const entrants = sheet.entrants.filter(hasPlayed);
  return { ...sheet, stage: 'finished', held: false, current: undefined, entrants };
}
