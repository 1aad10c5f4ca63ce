import type { Logger } from 'pino';
import type { Player } from '../../../shared/match/log.ts';
import type { Match } from '../../../shared/match/match.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { setOff } from '../../../shared/protocol/timeline.ts';
import { newId } from '../../random-ids.ts';
import type { StoredSave } from '../../store/players/library.ts';
import type { WallClock } from '../../time/wall-clock.ts';
import { parseLists, type Reruns } from '../storage/reruns.ts';
import type { Creator, RoomOpener } from './format.ts';
import { STANDARD } from './standard.ts';

interface SaveNeeds {
  hall: RoomOpener;
  reruns: Reruns;
  scheduler: { now(): number };
  wallClock: WallClock;
  log: Logger;
}

/** Opens a standard room whose first match is a copy of the saved one, paused at the tick of the save. */
export async function loadSave(
  needs: SaveNeeds,
  creator: Creator,
  save: StoredSave,
): Promise<{ code: string }> {
  const match = await runAgain(needs, creator.player, save);
  const { game, mode } = match.header;
  const timeline = { ...setOff(match.tick, needs.scheduler.now(), 0), stop: 'pause' } as const;
  return needs.hall.create(
    creator,
    { game, mode, options: { ...match.options } },
    { format: STANDARD, earlier: { match, timeline, origin: 'new' } },
  );
}

async function runAgain(needs: SaveNeeds, player: Player, save: StoredSave): Promise<Match> {
  try {
    const header: unknown = Object.assign(JSON.parse(save.header), {
      id: newId(),
      players: [player],
      startedAt: needs.wallClock.date().toISOString(),
      loaded: true,
    });
    const match = await needs.reruns.run(() => ({
      header,
      log: parseLists(save.log),
    }));
    match.runTo(save.tick);
    match.append([match.tick + 1, 0, 'pause']);
    return match;
  } catch (error) {
    needs.log.warn({ err: error }, 'A named save cannot be run again');
    throw new Refusal('bad_save', 'This save is damaged, or was made by a newer Gridhall');
  }
}
