import { isServerRun } from '../match/log.ts';
import type { Match } from '../match/match.ts';
import type { Outcome } from '../match/rules.ts';
import type { Standing } from '../match/standings.ts';
import {
  leaderboardFor,
  leaderboardIdFor,
  dailyLeaderboardId,
  ratingLeaderboardId,
  UNRANKING_PAUSE,
} from './leaderboards.ts';

/** The reasons that hold in any game. A game can add its own. */
export type Unranked =
  | 'bot'
  | 'ghost'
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

/** The board that a seat's result goes on: that of its score, or failing one that of its rating. */
export function rankingOf(
  match: Match,
  outcome: Outcome,
  seat: number,
): Pick<Standing, 'board' | 'unranked'> {
  const { game, header, options, players } = match;
  const on = (id: string): Pick<Standing, 'board'> => ({
    board: leaderboardIdFor(players[seat], id),
  });
  const off = (unranked: string): Pick<Standing, 'board' | 'unranked'> => ({
    board: null,
    unranked,
  });

  if (players[seat].strength) return off('bot');
  const scoreBoard = header.daily ? dailyLeaderboardId(game) : leaderboardFor(game, options)?.id;
  const fault = unusualDeal(match) ?? (outcome.helped ? 'help' : unfairTerms(match));
  if (scoreBoard !== undefined) {
    const unranked = fault ?? unrankedRun(match, outcome);
    return unranked ? off(unranked) : on(scoreBoard);
  }
  if (!game.isRated) return off(unusualDeal(match) ?? 'no_board');
  if (fault) return off(fault);
  if (rivalSeats(match, seat).length > 1) return on(ratingLeaderboardId(game));
  return off(game.boards.length > 0 ? 'no_board' : 'no_rivals');
}

/** One among the people, and one among the declared bots, where there are two or more. */
export function contestsOf(match: Match, standings: Standing[]): Contest[] {
  const { game, log, abandonedBy } = match;
  if (!game.isRated || (unusualDeal(match) ?? unfairTerms(match))) return [];
  const activeSeats = new Set(
    log.filter(([, , what]) => typeof what === 'object').map(([, seat]) => seat),
  );
  const rated = standings.filter(({ player }) => !isServerRun(player));
  return [rated.filter(({ player }) => !player.bot), rated.filter(({ player }) => player.bot)]
    .filter((rivals) => rivals.length > 1)
    .map((rivals) => ({
      board: leaderboardIdFor(rivals[0].player, ratingLeaderboardId(game)),
      contenders: rivals.map(({ seat, player, place, resigned }) => ({
        playerId: player.id,
        place,
        hasLeft: resigned === true || seat === abandonedBy,
        hasPlayed: activeSeats.has(seat),
      })),
    }));
}

/** The seats that are rated together with this one, itself included. */
function rivalSeats({ players }: Match, seat: number): number[] {
  return [...players.keys()].filter(
    (other) => !isServerRun(players[other]) && players[other].bot === players[seat].bot,
  );
}

function unusualDeal({ game, header, options }: Match): string | undefined {
  if (header.loaded) return 'loaded_save';
  if (header.ghost) return 'ghost';
  if (header.practice) return 'practice';
  return game.whyUnranked?.(options);
}

function unfairTerms({ options, wasSaved }: Match): Unranked | undefined {
  if (wasSaved) return 'saved';
  if (options.help) return 'help_allowed';
  return options.seed === undefined ? undefined : 'chosen_seed';
}

function unrankedRun({ game, pauses }: Match, outcome: Outcome): Unranked | undefined {
  if (game.scoring === 'time') return outcome.finish ? undefined : 'unfinished';
  return pauses.length >= UNRANKING_PAUSE ? 'pauses' : undefined;
}
