import * as z from 'zod/mini';
import { findMode, type Mode } from '../../shared/match/mode.ts';
import type { MatchOptions } from '../../shared/match/options.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { parseOrRefuse } from '../../shared/protocol/refusal.ts';

export const challengeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('daily') }),
  z.object({ kind: z.literal('ghost'), matchId: z.string(), playerId: z.string() }),
]);
export type Challenge = z.infer<typeof challengeSchema>;

/** What a room will play next, with every default filled in. */
export interface MatchConfig {
  mode: Mode;
  options: MatchOptions;
  /** Its matches are not newly dealt, and it is one player's own. */
  challenge?: Challenge;
}

export function parseMatchConfig(modes: Mode[], settings: RoomSettings): MatchConfig {
  const mode = findMode(modes, settings);
  const options = settings.options ?? {};
  return {
    mode,
    options: parseOrRefuse(mode.rules.optionsSchema, options, 'bad_options', 'options'),
  };
}

/** The plain form of a lineup, which `parseMatchConfig` reads. */
export function settingsOf({ mode, options }: MatchConfig): Required<RoomSettings> {
  return { game: mode.game, mode: mode.name, options: { ...options } };
}
