import type { Game } from '../shared/match/rules.ts';
import type { LeaderboardInfo } from '../shared/protocol/leaderboards.ts';
import {
  botLeaderboardId,
  dailyLeaderboardId,
  ratingLeaderboardId,
} from '../shared/ranking/leaderboards.ts';

export function listLeaderboards(games: Game[]): LeaderboardInfo[] {
  const boards = games.flatMap((game): LeaderboardInfo[] => {
    const usual = {
      game: game.id,
      mode: game.mode,
      scoring: game.scoring,
      daily: false,
      bots: false,
    };
    const rating = {
      ...usual,
      id: ratingLeaderboardId(game),
      options: {},
      scoring: 'rating',
    } as const;
    return [
      ...game.boards.map((board) => ({ ...usual, ...board })),
      ...(game.isRated ? [rating] : []),
      ...(game.daily
        ? [{ ...usual, id: dailyLeaderboardId(game), options: game.daily, daily: true }]
        : []),
    ];
  });
  return [
    ...boards,
    ...boards.map((board) => ({ ...board, id: botLeaderboardId(board.id), bots: true })),
  ];
}
