import * as z from 'zod/mini';
import { findGame } from '../../shared/match/mode.ts';
import type { MatchOptions } from '../../shared/match/options.ts';
import type { Game } from '../../shared/match/rules.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { parseOrRefuse } from '../../shared/protocol/refusal.ts';

export const challengeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('daily') }),
  z.object({ kind: z.literal('ghost'), matchId: z.string(), playerId: z.string() }),
]);
export type Challenge = z.infer<typeof challengeSchema>;

/** What a room will play next, with every default filled in. */
export interface MatchConfig {
  game: Game;
  options: MatchOptions;
  /** Its matches are not newly dealt, and it is one player's own. */
  challenge?: Challenge;
}

export function parseMatchConfig(games: Game[], settings: RoomSettings): MatchConfig {
  const game = findGame(games, settings.game, settings.mode);
  const options = settings.options ?? {};
  return { game, options: parseOrRefuse(game.optionsSchema, options, 'bad_options', 'options') };
}

/** The plain form of a lineup, which `parseMatchConfig` reads. */
export function settingsOf({ game, options }: MatchConfig): Required<RoomSettings> {
  return { game: game.id, mode: game.mode, options: { ...options } };
}
