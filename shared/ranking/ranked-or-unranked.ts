import type { Match } from '../match/match.ts';
import type { Mode } from '../match/mode.ts';
import type { Placing, Standing } from '../match/placing.ts';
import { isServerRun } from '../match/players.ts';
import { placingsOf } from '../match/standings.ts';
import {
  dailyLeaderboardId,
  leaderboardFor,
  leaderboardIdFor,
  ratingLeaderboardId,
} from './leaderboards.ts';

// Which results count, and where. This is today's policy and no part of the rules, so verifying a
// replay does not look at it.

/** This pause and any after it unrank a run for points. */
export const UNRANKING_PAUSE = 6;

/** The reasons that hold in any game. A game can add its own. */
export type Unranked =
  | 'absent'
  | 'bot'
  | 'ghost'
  | 'challenge'
  | 'practice'
  | 'help'
  | 'help_allowed'
  | 'chosen_seed'
  | 'no_board'
  | 'no_rivals'
  | 'unfinished'
  | 'pauses'
  | 'saved'
  | 'loaded_save'
  | 'error';

export interface Contender {
  playerId: string;
  place: number;
  hasLeft: boolean;
  hasPlayed: boolean;
}

/** Those in a match whose ratings are set against each other. */
export interface Contest {
  board: string;
  contenders: Contender[];
}

type Eligibility = Pick<Standing, 'board' | 'unranked'>;

/**
 * The match's placings, each with the leaderboard that it counts on. `absentSeats` never saw it
 * being played, and so are not rated.
 */
export function standingsOf(mode: Mode, match: Match, absentSeats: number[] = []): Standing[] {
  const placings = placingsOf(match);
  const present = placings.filter(({ seat }) => !absentSeats.includes(seat));
  return placings.map((placing) => ({
    ...placing,
    ...eligibilityOf(mode, match, placing, present),
    ...(match.inputsOf(placing.seat) === 0 && !placing.player.ghost && { idle: true as const }),
  }));
}

/** One among the people, and one among the declared bots, where there are two or more. */
export function contestsOf(mode: Mode, match: Match, standings: Standing[]): Contest[] {
  if (!mode.isRated || (unusualDeal(mode, match) ?? unfairTerms(match))) return [];
  const rated = standings.filter(
    ({ player, unranked }) => !isServerRun(player) && unranked !== 'absent',
  );
  return [rated.filter(({ player }) => !player.bot), rated.filter(({ player }) => player.bot)]
    .filter((rivals) => rivals.length > 1)
    .map((rivals) => ({
      board: leaderboardIdFor(rivals[0].player, ratingLeaderboardId(mode)),
      contenders: rivals.map(({ seat, player, place, resigned }) => ({
        playerId: player.id,
        place,
        hasLeft: resigned === true || seat === match.abandonedBy,
        hasPlayed: match.inputsOf(seat) > 0,
      })),
    }));
}

/** The leaderboard that a result goes on: that of its score, or failing one that of its rating. */
function eligibilityOf(
  mode: Mode,
  match: Match,
  placing: Placing,
  present: Placing[],
): Eligibility {
  const { rules, header, options, state } = match;
  const { seat, player } = placing;
  const on = (id: string): Eligibility => ({ board: leaderboardIdFor(player, id) });
  const off = (unranked: string): Eligibility => ({ board: null, unranked });

  if (player.strength) return off('bot');
  if (mode.isRated && !present.includes(placing)) return off('absent');
  const scoreBoard = header.daily
    ? dailyLeaderboardId(mode)
    : leaderboardFor(mode, options, rules.version)?.id;
  const isHelped = rules.outcome(state, seat).helped;
  const fault = unusualDeal(mode, match) ?? (isHelped ? 'help' : unfairTerms(match));
  if (scoreBoard !== undefined) {
    const unranked = fault ?? unrankedRun(match, placing);
    return unranked ? off(unranked) : on(scoreBoard);
  }
  if (!mode.isRated) return off(unusualDeal(mode, match) ?? 'no_board');
  if (fault) return off(fault);
  if (present.some((other) => areRatedRivals(placing, other))) return on(ratingLeaderboardId(mode));
  return off(mode.leaderboards.length > 0 ? 'no_board' : 'no_rivals');
}

function areRatedRivals(one: Placing, other: Placing): boolean {
  return other !== one && !isServerRun(other.player) && other.player.bot === one.player.bot;
}

function unusualDeal(mode: Mode, { header, options }: Match): string | undefined {
  if (header.loaded) return 'loaded_save';
  if (header.ghost) return 'ghost';
  if (header.challenge) return 'challenge';
  if (header.practice) return 'practice';
  return mode.whyUnranked?.(options);
}

function unfairTerms({ options, wasSaved }: Match): Unranked | undefined {
  if (wasSaved) return 'saved';
  if (options.help) return 'help_allowed';
  return options.seed === undefined ? undefined : 'chosen_seed';
}

function unrankedRun({ rules, pauses }: Match, { score }: Placing): Unranked | undefined {
  if (rules.scoring === 'time') return score === null ? 'unfinished' : undefined;
  return pauses.length >= UNRANKING_PAUSE ? 'pauses' : undefined;
}
