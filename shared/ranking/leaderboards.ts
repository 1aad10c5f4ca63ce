import type { Player } from '../match/log.ts';
import type { MatchOptions } from '../match/options.ts';
import type { Board, Game } from '../match/rules.ts';

/** This pause and any after it unrank a run for points. */
export const UNRANKING_PAUSE = 6;

export function boardFor(game: Game, options: MatchOptions): Board | undefined {
  const values = new Map(Object.entries(options));
  return game.boards.find((board) =>
    Object.entries(board.options).every(([name, value]) => values.get(name) === value),
  );
}

/** The twin of a board on which declared bots rank. */
export function botBoardId(boardId: string): string {
  return `${boardId}-bots`;
}

export function boardIdFor(player: Player, boardId: string): string {
  return player.bot ? botBoardId(boardId) : boardId;
}

export function ratingBoardId({ id, mode }: Game): string {
  return `${id}-${mode}-rating`;
}

export function dailyBoardId({ id }: Game): string {
  return `${id}-daily`;
}
