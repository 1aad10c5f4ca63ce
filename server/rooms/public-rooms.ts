import type { Player } from '../../shared/match/log.ts';
import type { ListedRoom } from '../../shared/protocol/api.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Hall } from './hall.ts';
import { parseMatchConfig, settingsOf } from './match-config.ts';
import { vacantSeat } from './match/drop-in.ts';
import type { Room } from './room.ts';
import { isBot } from './roster.ts';

export const QUICK_PLAY_WAIT_MS = 10_000;
const MAX_LISTED = 50;

/** A listed room, with what quick play needs to know beyond what is shown. */
export interface Offer extends ListedRoom {
  startsByItself: boolean;
  hasFinished: boolean;
  removed: string[];
}

/** A quick-play room counts from the moment it is made, so that two who ask together meet. */
function isOnShow(room: Room): boolean {
  const isLively = room.roster.connected.length > 0 || room.startsByItself;
  return room.services.publicRooms && room.policy.isListed && !room.policy.isLocked && isLively;
}

function isJoinable({ stage, roster, lineup }: Room): boolean {
  if (stage.current) return vacantSeat(stage.current) !== undefined;
  return roster.seats.filter((member) => !isBot(member)).length < lineup.mode.rules.seats.max;
}

function offerOf(room: Room): Offer {
  const { code, lineup, roster, stage } = room;
  return {
    code,
    ...settingsOf(lineup),
    host: roster.host?.player ?? null,
    seated: roster.seats.length,
    maxSeats: lineup.mode.rules.seats.max,
    inPlay: stage.current !== undefined,
    joinable: isJoinable(room),
    startsByItself: room.startsByItself,
    hasFinished: stage.phase === 'finished',
    removed: room.policy.record.removed,
  };
}

export function ownOffers(hall: Hall): Offer[] {
  return hall.openRooms.filter(isOnShow).map(offerOf);
}

function allOffers(hall: Hall): Offer[] {
  return [...ownOffers(hall), ...(hall.services.cluster?.offers ?? [])];
}

export function listedRooms(hall: Hall): ListedRoom[] {
  return allOffers(hall)
    .sort((a, b) => Number(b.joinable) - Number(a.joinable) || b.seated - a.seated)
    .slice(0, MAX_LISTED);
}

export async function quickPlay(
  hall: Hall,
  player: Player,
  settings: RoomSettings,
): Promise<{ code: string }> {
  const { mode } = parseMatchConfig(hall.services.modes, settings);
  if (!mode.takesBots) throw new Refusal('no_bots', 'This mode has no bots, and so no quick play');
  const find = (): Offer | undefined => {
    const open = allOffers(hall).filter(
      (offer) =>
        offer.game === mode.game &&
        offer.mode === mode.name &&
        offer.joinable &&
        !offer.removed.includes(player.id),
    );
    // A room that has played its match may never start another.
    return open.find((offer) => offer.startsByItself) ?? open.find((offer) => !offer.hasFinished);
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
  hall.services.cluster?.shareOffers();
  return room;
}
