import type { Player } from '../../shared/match/log.ts';
import { NEVER } from '../../shared/match/time.ts';
import type { ListedRoom } from '../../shared/protocol/api.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { vacantSeat } from './drop-in.ts';
import type { Hall } from './hall.ts';
import { parseLineup } from './lineup.ts';
import type { Room } from './room.ts';
import { isBot } from './roster.ts';

export const QUICK_PLAY_WAIT_MS = 10_000;
const MAX_LISTED = 50;

/** A quick-play room counts from the moment it is made, so that two who ask together meet. */
function isOnShow(room: Room): boolean {
  const isLively = room.roster.connected.length > 0 || room.startsAtMs !== NEVER;
  return room.services.publicRooms && room.policy.isListed && !room.policy.isLocked && isLively;
}

function isJoinable({ stage, roster, lineup }: Room): boolean {
  if (stage.current) return vacantSeat(stage.current) !== undefined;
  return roster.seats.filter((member) => !isBot(member)).length < lineup.game.seats.max;
}

export function listedRooms(hall: Hall): ListedRoom[] {
  return hall.openRooms
    .filter(isOnShow)
    .map((room) => ({
      code: room.code,
      game: room.lineup.game.id,
      mode: room.lineup.game.mode,
      options: { ...room.lineup.options },
      host: room.roster.host?.player ?? null,
      seated: room.roster.seats.length,
      maxSeats: room.lineup.game.seats.max,
      inPlay: room.stage.current !== undefined,
      joinable: isJoinable(room),
    }))
    .sort((a, b) => Number(b.joinable) - Number(a.joinable) || b.seated - a.seated)
    .slice(0, MAX_LISTED);
}

export async function quickPlay(hall: Hall, player: Player, settings: RoomSettings): Promise<Room> {
  const { game } = parseLineup(hall.services.games, settings);
  if (!game.takesBots) throw new Refusal('no_bots', 'This mode has no bots, and so no quick play');
  const find = (): Room | undefined => {
    const open = hall.openRooms.filter(
      (room) =>
        room.lineup.game === game &&
        isOnShow(room) &&
        isJoinable(room) &&
        !room.policy.refusalFor(player.id),
    );
    // A room that has played its match may never start another.
    return (
      open.find((room) => room.startsAtMs !== NEVER) ??
      open.find((room) => room.stage.phase !== 'finished')
    );
  };
  const found = find();
  if (found) return found;

  const room = await hall.create(player, settings);
  const madeMeanwhile = find();
  if (madeMeanwhile) {
    room.close();
    return madeMeanwhile;
  }
  room.policy.change({ listed: true }, []);
  room.startsAtMs = hall.services.scheduler.now() + QUICK_PLAY_WAIT_MS;
  room.review();
  return room;
}
