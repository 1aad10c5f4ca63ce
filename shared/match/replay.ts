import * as z from 'zod/mini';
import { listOf } from '../protocol/list.ts';
import { parseOrRefuse, Refusal } from '../protocol/refusal.ts';
import { headerSchema, logSchema, MAX_MATCH_ENTRIES, type Header, type Recording } from './log.ts';
import { Match } from './match.ts';
import { findMode, findRules, type Mode } from './mode.ts';
import { placingSchema, standingSchema, type Standing } from './placing.ts';
import type { Rules } from './rules.ts';
import { placingsOf } from './standings.ts';
import { NEVER } from './time.ts';

const REPLAY_FORMAT = 1;
/** More than the longest match has with its ghost. `{}` takes 2 bytes of file and 56 of heap. */
const MAX_CONTAINERS = 6 * MAX_MATCH_ENTRIES;

export const replaySchema = z.object({
  format: z.literal(REPLAY_FORMAT, `Expected replay format ${REPLAY_FORMAT}`),
  ...headerSchema.shape,
  /** The tick at which the match ended. */
  ticks: z.int(),
  standings: listOf(standingSchema),
  log: listOf(z.unknown()),
});
export type Replay = z.infer<typeof replaySchema>;

export function makeReplay({ header, log }: Match, ticks: number, standings: Standing[]): Replay {
  return { format: REPLAY_FORMAT, ...header, ticks, standings, log: log.slice() };
}

/** `JSON.parse` for the text of a replay file, which may come from anyone. */
export function parseReplayJson(text: string): unknown {
  let containers = 0;
  for (const bracket of '[{') {
    for (let at = text.indexOf(bracket); at !== -1; at = text.indexOf(bracket, at + 1))
      containers++;
  }
  if (containers > MAX_CONTAINERS) {
    throw new Refusal(
      'bad_replay',
      `A replay may have at most ${MAX_CONTAINERS} lists and objects`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('bad_replay', error instanceof Error ? error.message : 'Expected JSON');
  }
}

/** Finds a stored header's rules. Its options and puzzle are left for a `Match` to check. */
export function parseHeader(
  modes: Mode[],
  storedHeader: unknown,
): { rules: Rules; header: Header } {
  const header = parseOrRefuse(headerSchema, storedHeader, 'bad_replay');
  const rules = findRules(findMode(modes, header), header.rulesVersion);
  const seats = header.players.length;
  const { min, max } = rules.seats;
  if (seats < min || seats > max) {
    throw new Refusal('bad_replay', `players: Expected ${min} to ${max}, found ${seats}`);
  }
  if (header.players.filter(({ ghost }) => ghost).length !== (header.ghost ? 1 : 0)) {
    throw new Refusal('bad_replay', 'ghost: Expected one recorded run for one ghost');
  }
  const ghostInputs = header.ghost?.inputs.map(([, input]) => input) ?? [];
  parseOrRefuse(listOf(rules.inputSchema), ghostInputs, 'bad_replay', 'ghost.inputs');
  return { rules, header };
}

/** Checks a stored header and log against their rules. */
export function parseRecording(
  modes: Mode[],
  storedHeader: unknown,
  storedLog: unknown,
): Recording & { rules: Rules } {
  const { rules, header } = parseHeader(modes, storedHeader);
  parseOrRefuse(rules.optionsSchema, header.options, 'bad_replay', 'options');
  parseOrRefuse(rules.puzzleSchema, header.puzzle, 'bad_replay', 'puzzle');
  const log = parseOrRefuse(
    logSchema(rules, header.players.length),
    storedLog,
    'bad_replay',
    'log',
  );
  return { rules, header, log };
}

/** Runs a stored header and log up to the last entry. */
export function rerun(modes: Mode[], storedHeader: unknown, storedLog: unknown): Match {
  const { rules, header, log } = parseRecording(modes, storedHeader, storedLog);
  const match = new Match(rules, header);
  for (const entry of log) match.append(entry);
  return match;
}

/** Runs a replay file again. Refuses it unless the rules arrive at the recorded result. */
export function verifyReplay(modes: Mode[], file: unknown): Match {
  const replay = parseOrRefuse(replaySchema, file, 'bad_replay');
  const match = rerun(modes, replay, replay.log);
  match.runTo(NEVER);
  confirmResult(replay, match);
  return match;
}

/** Refuses a replay whose match, run to its end, has another result than the recorded one. */
export function confirmResult(replay: Replay, match: Match): void {
  const differ = (what: string, recorded: unknown, found: unknown): void => {
    const [said, truth] = [recorded, found].map((value) => JSON.stringify(value ?? null));
    if (said === truth) return;
    throw new Refusal('bad_replay', `The replay records ${what} ${said}, but re-runs to ${truth}`);
  };
  const placings = parseOrRefuse(
    z.array(placingSchema),
    placingsOf(match),
    'bad_replay',
    'standings',
  );
  differ('the number of standings as', replay.standings.length, placings.length);
  placings.forEach((placing, index) => {
    // Parsed, so that the order of its fields, and those that a later version adds, do not matter.
    const recorded = placingSchema.parse(replay.standings[index]);
    for (const field of z.keyof(placingSchema).options) {
      differ(`standings[${index}].${field} as`, recorded[field], placing[field]);
    }
  });
  differ('its last tick as', replay.ticks, match.tick);
}
