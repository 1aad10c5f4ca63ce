import type { Match } from './match.ts';
import type { Placing, Standing } from './placing.ts';
import type { Outcome, PlayRules } from './rules.ts';
import { NEVER, ticksToMs } from './time.ts';

/** All that decides a seat's place, during a match as at its end. */
export type Run = Omit<Outcome, 'done'> & { resigned: boolean };

/** By seat. Seats that nothing separates share a place. */
export function placesOf(rules: PlayRules, runs: Run[]): number[] {
  const keys = runs.map((run) => placingKey(rules, run));
  const order = [...keys.keys()].sort((a, b) => compareKeys(keys[a], keys[b]));
  const places = runs.map(() => 1);
  for (let rank = 1; rank < order.length; rank++) {
    const [before, seat] = [order[rank - 1], order[rank]];
    places[seat] = compareKeys(keys[before], keys[seat]) === 0 ? places[before] : rank + 1;
  }
  return places;
}

/** Best first. */
export function placingsOf(match: Match): Placing[] {
  const outcomes = finalOutcomes(match);
  const runs = outcomes.map((outcome, seat) => ({
    ...outcome,
    tiebreaks: match.header.round && outcome.tiebreaks,
    resigned: match.resigned.has(seat),
  }));
  const places = placesOf(match.rules, runs);
  return outcomes
    .map((outcome, seat) => ({
      seat,
      player: match.players[seat],
      place: places[seat],
      ...scoreOf(match, outcome),
      ...(match.resigned.has(seat) && { resigned: true as const }),
    }))
    .sort((a, b) => a.place - b.place);
}

/** What it takes to read a match's placings. A match's rules and its summary both have it. */
export type ResultTerms = Pick<PlayRules, 'scoring' | 'isCooperative'>;

/** Whether the places say anything: they do not for a team, a lone player or a draw between all. */
export function hasOrder(placings: Placing[], { isCooperative }: ResultTerms): boolean {
  return !isCooperative && placings.some(({ place }) => place > 1);
}

/** A win needs someone who lost. In a race it needs a finish too, and a shared win needs a score. */
export function winnersOf<Placed extends Placing>(
  placings: Placed[],
  terms: ResultTerms,
): Placed[] {
  if (!hasOrder(placings, terms)) return [];
  const leaders = placings.filter(({ place, resigned }) => place === 1 && !resigned);
  return leaders.filter(({ score }) =>
    terms.scoring === 'time' ? score !== null : leaders.length === 1 || score !== 0,
  );
}

/** For a match whose rules failed: nobody wins and nothing counts. */
export function voidStandings(match: Match): Standing[] {
  return match.players.map((player, seat) => ({
    seat,
    player,
    place: 1,
    score: null,
    board: null,
    unranked: 'error',
  }));
}

/** A match does not wait for a ghost, whose finish is known from the start. */
function finalOutcomes(match: Match): Outcome[] {
  const endTick = match.header.ghost?.finishTick;
  return match
    .outcomes()
    .map((outcome, seat) =>
      endTick && match.players[seat].ghost
        ? { ...outcome, finish: { startTick: 0, endTick } }
        : outcome,
    );
}

/** Compared from the left, smaller first. */
function placingKey(rules: PlayRules, run: Run): number[] {
  const { resigned, finish, helped = false, merit, tiebreaks = [] } = run;
  const demerits = rules.placesHelpedLast ? [resigned, helped] : [resigned, !finish, helped];
  const merits = [merit, ...tiebreaks].map((value) => -value);
  return [...demerits.map(Number), finish?.endTick ?? NEVER, ...merits];
}

function compareKeys(a: number[], b: number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index < 0 ? 0 : a[index] - b[index];
}

/** A finisher's time without its pauses, which only a lone player has. */
export function clockMs({ startTick, endTick }: NonNullable<Outcome['finish']>): number {
  return ticksToMs(endTick - startTick);
}

function scoreOf(match: Match, { merit, finish }: Outcome): Pick<Placing, 'score' | 'pausedMs'> {
  if (match.rules.scoring !== 'time') return { score: merit };
  if (!finish) return { score: null };
  // Pauses count, so that pausing buys no thinking time.
  const pausedMs = match.pauses
    .filter((pause) => pause.tick > finish.startTick)
    .reduce((sum, pause) => sum + pause.lengthMs, 0);
  const score = clockMs(finish) + pausedMs;
  return pausedMs > 0 ? { score, pausedMs } : { score };
}
