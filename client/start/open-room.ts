import { modesFor, type GameCard } from '../games/card.ts';
import { rememberedOptions, usualOptions, type Options } from '../games/options.ts';
import { api } from '../net/api.ts';
import { openSession } from '../net/session.ts';
import { readPreference, writePreference } from '../preferences.ts';
import { navigate } from '../router.ts';
import { mayStartAnother } from '../saves/unfinished-games.ts';

export type Company = 'alone' | 'together' | 'quick';

export function rememberLoneMode(card: GameCard, mode: string): void {
  writePreference(`${card.id}.mode`, mode);
}

function usualMode(card: GameCard, company: Company): string {
  const modes = modesFor(card, company).map(({ id }) => id);
  const remembered = company === 'alone' ? readPreference(`${card.id}.mode`) : undefined;
  return modes.find((mode) => mode === remembered) ?? modes[0];
}

/** Goes to a new room, or for quick play to one that has a seat. Playing alone skips the lobby. */
export async function openRoom(
  card: GameCard,
  company: Company,
  mode = usualMode(card, company),
  options: Options = rememberedOptions(card, mode),
): Promise<void> {
  // Fetched while the room is being made. A failure here shows when the room page asks again.
  Promise.all([import('../room/room-page.ts'), card.load()]).catch(() => undefined);
  await openSession();
  const game = card.id;
  if (company === 'alone' && !(await mayStartAnother())) return;
  const { code } = await (company === 'quick'
    ? api.quickPlay({ game, mode, options: usualOptions(card, mode) })
    : api.createRoom({ game, mode, options: { ...usualOptions(card, mode), ...options } }));
  navigate(`r/${code}`, { startsAtOnce: company === 'alone' });
}

export async function openCup(): Promise<void> {
  const [{ cupPresets }] = await Promise.all([import('../games/cup-presets.ts'), openSession()]);
  navigate(`r/${(await api.createCup({ rounds: cupPresets()[0].rounds })).code}`);
}

/** Starts the ranked attempt of `date`, goes back to it, or after it starts a practice, as for an earlier day. */
export async function playDaily(game: string, date: string, practice?: true): Promise<void> {
  await openSession();
  navigate(`r/${(await api.playDaily(game, date, practice)).code}`, { startsAtOnce: true });
}

/** For a run for points, there is no ghost, only its seed. */
export async function raceGhost(matchId: string, playerId: string): Promise<void> {
  await openSession();
  navigate(`r/${(await api.takeOn(matchId, playerId)).code}`, { startsAtOnce: true });
}

/** True once, for a room that was opened to be played alone; a reload must not start another. */
export function takeStartRequest(): boolean {
  const state = history.state as { startsAtOnce?: boolean } | null;
  history.replaceState({ ...state, startsAtOnce: undefined }, '');
  return state?.startsAtOnce === true;
}
