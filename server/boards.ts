import type { Game } from '../shared/match/rules.ts';
import type { BoardInfo } from '../shared/protocol/leaderboards.ts';
import { botBoardId, dailyBoardId, ratingBoardId } from '../shared/ranking/leaderboards.ts';

export function listBoards(games: Game[]): BoardInfo[] {
  const boards = games.flatMap((game): BoardInfo[] => {
    const usual = {
      game: game.id,
      mode: game.mode,
      scoring: game.scoring,
      daily: false,
      bots: false,
    };
    const rating = { ...usual, id: ratingBoardId(game), options: {}, scoring: 'rating' } as const;
    return [
      ...game.boards.map((board) => ({ ...usual, ...board })),
      ...(game.isRated ? [rating] : []),
      ...(game.daily
        ? [{ ...usual, id: dailyBoardId(game), options: game.daily, daily: true }]
        : []),
    ];
  });
  return [
    ...boards,
    ...boards.map((board) => ({ ...board, id: botBoardId(board.id), bots: true })),
  ];
}
