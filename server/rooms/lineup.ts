import { findGame } from '../../shared/match/catalogue.ts';
import type { Game } from '../../shared/match/game.ts';
import type { MatchOptions } from '../../shared/match/options.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { parseOrRefuse } from '../../shared/protocol/refusal.ts';

/** What a room will play next, with every default filled in. */
export interface Lineup {
  game: Game;
  options: MatchOptions;
}

export function parseLineup(games: Game[], settings: RoomSettings): Lineup {
  const game = findGame(games, settings.game, settings.mode);
  const options = settings.options ?? {};
  return { game, options: parseOrRefuse(game.optionsSchema, options, 'bad_options', 'options') };
}
