import { deal } from '../../../server/games/worker.ts';
import { newSeed } from '../../../server/random-ids.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { Match } from '../../../shared/match/match.ts';
import { findMode } from '../../../shared/match/mode.ts';
import { Random } from '../../../shared/match/random.ts';
import { makeReplay } from '../../../shared/match/replay.ts';
import * as eligibility from '../../../shared/ranking/ranked-or-unranked.ts';
import { range } from '../../../shared/range.ts';

export const randomFrom = (text) => new Random(newSeed(String(text)), 'test');

export function headerFor(
  mode,
  { options = {}, seats = mode.rules.seats.min, seed = 'a', puzzle } = {},
) {
  const header = {
    id: 'match',
    game: mode.game,
    mode: mode.name,
    rulesVersion: mode.rules.version,
    options: mode.rules.optionsSchema.parse(options),
    seed: newSeed(String(seed)),
    players: range(seats).map((seat) => ({ id: `p${seat}`, name: `Player ${seat}` })),
    startedAt: '2026-01-01T00:00:00.000Z',
  };
  return { ...header, puzzle: puzzle ?? deal(header).puzzle };
}

export const standingsOf = (match) => eligibility.standingsOf(findMode(MODES, match.header), match);

export const startMatch = (mode, how) => new Match(mode.rules, headerFor(mode, how));

/** Applies inputs at the next tick, and runs that tick. */
export function playNow(match, seat, ...inputs) {
  for (const input of inputs) match.append([match.tick + 1, seat, input]);
  match.runTo(match.tick + 1);
}

/** Ends a match, and returns its replay as it would be read from a file. */
export function finish(match) {
  match.append([match.tick + 1, null, 'end']);
  match.runTo(match.tick + 1);
  return JSON.parse(JSON.stringify(makeReplay(match, match.tick, standingsOf(match))));
}

export const jsonView = (match, viewer = 0) =>
  match.rules.toJson(match.rules.view(match.state, viewer));

/** The lines of a picture in a template string, without their indentation. */
export const picture = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim());
