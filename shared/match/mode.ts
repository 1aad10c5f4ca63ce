import { Refusal } from '../protocol/refusal.ts';
import type { Medals } from './medals.ts';
import type { MatchOptions } from './options.ts';
import type { PlayRules, Rules, Schemas } from './rules.ts';
import type { Strength } from './strength.ts';

export interface Leaderboard<Options = MatchOptions> {
  id: string;
  /** A match counts here when it has these values. */
  options: Partial<Options>;
  medals: Medals;
  /** It is one of the few that count for the overall table. */
  isMain?: true;
}

/** One day of a daily challenge. It has the medals of the leaderboard with its options, or else its own. */
export interface DailyTerms<Options = MatchOptions> {
  options: Partial<Options>;
  medals?: Medals;
}

/** How a mode is offered and ranked. No replay depends on any of it, so a release may change it. */
interface Offering<Options> {
  leaderboards: Leaderboard<Options>[];
  /** Why these options keep a match off its leaderboard, as a code of the game's own. */
  whyUnranked?(options: Options): string | undefined;
  /** Matches between people move their ratings. */
  isRated?: boolean;
  /** Its game's daily challenge, if that is played in this mode. */
  daily?: {
    /** From Monday to Sunday. */
    week: DailyTerms<Options>[];
    /** Every day's, until a server's dailies began to vary. */
    earlier: DailyTerms<Options>;
  };
  /** For a mode that ends by its own clock. */
  lengthSeconds?(options: Options): number;
  /** The server has bots that can play it. */
  takesBots?: boolean;
  /** If that is not `hard`. */
  strongestBot?: Strength;
}

/** A later version of the rules, as its differences from the version before. */
export interface Revision<Changed = PlayRules> {
  version: number;
  /** `shared` if its scores compare with the earlier ones; `fresh` starts new leaderboards. */
  leaderboards: 'shared' | 'fresh';
  changes: Partial<Changed>;
}

/** A mode as a page plays it. */
export interface PlayMode<Options extends MatchOptions = MatchOptions> extends Offering<Options> {
  game: string;
  name: string;
  /** The newest version, under which new matches are played. */
  rules: PlayRules<Options>;
  /** Every released version, oldest first. Replays, saves and ghosts run under their own. */
  versions: PlayRules<Options>[];
  /** The versions that started fresh leaderboards. */
  freshVersions: number[];
}

/** A mode whose matches can be run: by the server, or from a replay. */
export interface Mode<Options extends MatchOptions = MatchOptions> extends PlayMode<Options> {
  rules: Rules<Options>;
  versions: Rules<Options>[];
}

export function defineMode<Options extends MatchOptions, First extends PlayRules<Options>>(
  first: First & PlayRules<Options>,
  offering: Offering<NoInfer<Options>>,
  revisions: Revision<NoInfer<First>>[] = [],
): PlayMode<Options> {
  const versions: PlayRules<Options>[] = [first];
  for (const { version, changes } of revisions)
    versions.push({ ...versions[versions.length - 1], ...changes, version });
  return {
    ...offering,
    game: first.game,
    name: first.mode,
    rules: versions[versions.length - 1],
    versions,
    freshVersions: revisions.flatMap((row) => (row.leaderboards === 'fresh' ? row.version : [])),
  };
}

/** Every version gets the same, so a schema may come to allow more, but never less. */
export function withSchemas<Options extends MatchOptions>(
  mode: PlayMode<Options>,
  schemas: Schemas<NoInfer<Options>>,
): Mode<Options> {
  const versions = mode.versions.map((rules) => ({ ...rules, ...schemas }));
  return { ...mode, rules: versions[versions.length - 1], versions };
}

export function findMode<Found extends PlayMode>(
  modes: Found[],
  names: { game: string; mode: string },
): Found {
  const ofGame = modes.filter(({ game }) => game === names.game);
  const found = ofGame.find(({ name }) => name === names.mode);
  if (found) return found;
  const [what, typed, choices] =
    ofGame.length === 0
      ? ['game', names.game, modes.map(({ game }) => game)]
      : [`${names.game} mode`, names.mode, ofGame.map(({ name }) => name)];
  const known = [...new Set(choices)].join(', ');
  throw new Refusal('unknown_game', `There is no ${what} ${JSON.stringify(typed)}; try ${known}`);
}

export function findRules<Found extends PlayRules>(
  mode: { versions: Found[] },
  version: number,
): Found {
  const rules = mode.versions.find((candidate) => candidate.version === version);
  if (rules) return rules;
  const known = mode.versions.map((candidate) => candidate.version).join(', ');
  throw new Refusal(
    'bad_replay',
    `The match used rules version ${version}; this Gridhall has ${known}`,
  );
}
