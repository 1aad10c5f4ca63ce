import { findMode, type Mode } from '../../shared/match/mode.ts';
import type { MatchOptions } from '../../shared/match/options.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { parseOrRefuse } from '../../shared/protocol/refusal.ts';

/** A mode and its options, with every default filled in. */
export interface MatchConfig {
  readonly mode: Mode;
  readonly options: MatchOptions;
}

export function parseMatchConfig(modes: Mode[], settings: RoomSettings): MatchConfig {
  const mode = findMode(modes, settings);
  const { optionsSchema } = mode.rules;
  const options = parseOrRefuse(optionsSchema, settings.options ?? {}, 'bad_options', 'options');
  return { mode, options };
}

/** The plain form, which `parseMatchConfig` reads. */
export function settingsOf({ mode, options }: MatchConfig): Required<RoomSettings> {
  return { game: mode.game, mode: mode.name, options: { ...options } };
}
