import { findMode, type Mode } from '../../../shared/match/mode.ts';
import type { RoomSettings } from '../../../shared/protocol/client-messages.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { Listing } from '../listing.ts';
import type { Creator, Format, RoomOpener } from './format.ts';
import { STANDARD } from './standard.ts';

export const QUICK_PLAY_WAIT_MS = 10_000;
const SEATS = 4;

/** A listed lobby that fills up with bots and starts by itself. From then on it is a standard room. */
export function quickPlayLobby(openedAtMs: number): Format {
  const startsAtMs = openedAtMs + QUICK_PLAY_WAIT_MS;
  const lobby: Format = {
    ...STANDARD,
    record: { kind: 'quick-play' },
    status: { challenge: null, startsAtMs },
    policy: { listed: true },
    fillsTo: SEATS,
    deadlines: (room) => [{ atMs: startsAtMs, act: () => room.start() }],
    after: (event) =>
      event.type === 'start' || (event.type === 'configure' && event.isNewMode) ? STANDARD : lobby,
  };
  return lobby;
}

interface QuickPlayNeeds {
  hall: RoomOpener & { listings: Listing[] };
  modes: Mode[];
  scheduler: { now(): number };
}

/** A listed room with a free seat, or else a new lobby. */
export async function quickPlay(
  { hall, modes, scheduler }: QuickPlayNeeds,
  creator: Creator,
  settings: RoomSettings,
): Promise<{ code: string }> {
  if (!findMode(modes, settings).takesBots)
    throw new Refusal('no_bots', 'This mode has no bots, and so no quick play');
  const find = (ownCode?: string): Listing | undefined => {
    const open = hall.listings.filter(
      ({ code, game, mode, joinable, removed, cup }) =>
        code !== ownCode &&
        game === settings.game &&
        mode === settings.mode &&
        joinable &&
        !cup &&
        !removed.includes(creator.player.id),
    );
    // Nothing says that an idle host will ever start, or that a room will play another match.
    return (
      open.find((room) => room.startsByItself) ??
      open.find((room) => room.inPlay || (room.isHostActive && !room.hasFinished))
    );
  };
  const found = find();
  if (found) return found;

  const room = await hall.create(creator, settings, { format: quickPlayLobby(scheduler.now()) });
  const madeMeanwhile = find(room.code);
  if (madeMeanwhile) room.close();
  return madeMeanwhile ?? room;
}
