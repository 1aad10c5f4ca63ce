import type { Player } from '../match/log.ts';
import type { MatchOptions } from '../match/options.ts';
import type { Leaderboard, Game } from '../match/rules.ts';

/** This pause and any after it unrank a run for points. */
export const UNRANKING_PAUSE = 6;

export function leaderboardFor(game: Game, options: MatchOptions): Leaderboard | undefined {
  const values = new Map(Object.entries(options));
  return game.boards.find((board) =>
    Object.entries(board.options).every(([name, value]) => values.get(name) === value),
  );
}

/** The twin of a board on which declared bots rank. */
export function botLeaderboardId(boardId: string): string {
  return `${boardId}-bots`;
}

export function leaderboardIdFor(player: Player, boardId: string): string {
  return player.bot ? botLeaderboardId(boardId) : boardId;
}

export function ratingLeaderboardId({ id, mode }: Game): string {
  return `${id}-${mode}-rating`;
}

export function dailyLeaderboardId({ id }: Game): string {
  return `${id}-daily`;
}
