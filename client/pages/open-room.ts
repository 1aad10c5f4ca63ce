import { rememberedOptions, type GameCard } from '../games/card.ts';
import { api } from '../net/api.ts';
import { openSession } from '../net/session.ts';
import { navigate } from '../router.ts';

/** Goes to a new room. Playing alone skips its lobby. */
export async function openRoom(
  card: GameCard,
  mode: string,
  how: 'alone' | 'together',
): Promise<void> {
  // Fetched while the room is being made. A failure here shows when the room page asks again.
  Promise.all([import('./room.ts'), card.load()]).catch(() => undefined);
  await openSession();
  const options = rememberedOptions(card, mode);
  const { code } = await api.createRoom({ game: card.id, mode, options });
  navigate(`r/${code}`, { startsAtOnce: how === 'alone' });
}

/** True once, for a room that was opened to be played alone; a reload must not start another. */
export function takeStartRequest(): boolean {
  const state = history.state as { startsAtOnce?: boolean } | null;
  history.replaceState(null, '');
  return state?.startsAtOnce === true;
}
