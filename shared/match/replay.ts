import * as z from 'zod/mini';
import { listOf } from '../protocol/list.ts';
import { parseOrRefuse, Refusal } from '../protocol/refusal.ts';
import { headerSchema, logSchema, MAX_MATCH_ENTRIES, type Header, type Recording } from './log.ts';
import { Match } from './match.ts';
import { findGame } from './mode.ts';
import type { Game } from './rules.ts';
import { standingSchema, standingsOf, type Standing } from './standings.ts';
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

export function makeReplay(recording: Recording, ticks: number, standings: Standing[]): Replay {
  return { format: REPLAY_FORMAT, ...recording.header, ticks, standings, log: recording.log };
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

/** Finds a stored header's game. Its options and puzzle are left for a `Match` to check. */
export function parseHeader(games: Game[], storedHeader: unknown): { game: Game; header: Header } {
  const header = parseOrRefuse(headerSchema, storedHeader, 'bad_replay');
  const game = findGame(games, header.game, header.mode);
  if (header.rulesVersion !== game.rulesVersion) {
    throw new Refusal(
      'bad_replay',
      `The match used rules version ${header.rulesVersion}; this Gridhall has ${game.rulesVersion}`,
    );
  }
  const seats = header.players.length;
  const { min, max } = game.seats;
  if (seats < min || seats > max) {
    throw new Refusal('bad_replay', `players: Expected ${min} to ${max}, found ${seats}`);
  }
  if (header.players.filter(({ ghost }) => ghost).length !== (header.ghost ? 1 : 0)) {
    throw new Refusal('bad_replay', 'ghost: Expected one recorded run for one ghost');
  }
  const ghostInputs = header.ghost?.inputs.map(([, input]) => input) ?? [];
  parseOrRefuse(listOf(game.inputSchema), ghostInputs, 'bad_replay', 'ghost.inputs');
  return { game, header };
}

/** Checks a stored header and log against their game. */
export function parseRecording(
  games: Game[],
  storedHeader: unknown,
  storedLog: unknown,
): Recording & { game: Game } {
  const { game, header } = parseHeader(games, storedHeader);
  parseOrRefuse(game.optionsSchema, header.options, 'bad_replay', 'options');
  parseOrRefuse(game.puzzleSchema, header.puzzle, 'bad_replay', 'puzzle');
  const log = parseOrRefuse(logSchema(game, header.players.length), storedLog, 'bad_replay', 'log');
  return { game, header, log };
}

/** Runs a stored header and log up to the last entry. */
export function rerun(games: Game[], storedHeader: unknown, storedLog: unknown): Match {
  const { game, header, log } = parseRecording(games, storedHeader, storedLog);
  const match = new Match(game, header);
  for (const entry of log) match.append(entry);
  return match;
}

/** Runs a replay file again. Refuses it unless the rules arrive at the recorded result. */
export function verifyReplay(games: Game[], file: unknown): Match {
  const replay = parseOrRefuse(replaySchema, file, 'bad_replay');
  const match = rerun(games, replay, replay.log);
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
  const standings = parseOrRefuse(
    z.array(standingSchema),
    standingsOf(match),
    'bad_replay',
    'standings',
  );
  differ('the number of standings as', replay.standings.length, standings.length);
  standings.forEach((standing, index) => {
    // Parsed, so that the order of its fields, and those that a later version adds, do not matter.
    const recorded = standingSchema.parse(replay.standings[index]);
    for (const field of z.keyof(standingSchema).options) {
      differ(`standings[${index}].${field} as`, recorded[field], standing[field]);
    }
  });
  differ('its last tick as', replay.ticks, match.tick);
}
