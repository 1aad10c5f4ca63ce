import * as z from 'zod/mini';
import type { Player } from '../../../shared/match/log.ts';
import type { Match } from '../../../shared/match/match.ts';
import type { RoomSettings } from '../../../shared/protocol/client-messages.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { setOff } from '../../../shared/protocol/timeline.ts';
import { newId } from '../../random-ids.ts';
import type { StoredSave } from '../../store/players/library.ts';
import type { Hall } from '../hall.ts';
import type { LiveMatch, Checkpoint } from '../match/live-match.ts';
import type { Room } from '../room.ts';
import type { RoomServices } from '../services.ts';
import { requireOrdinary } from './daily.ts';

export function describeSavable(
  room: Room,
  playerId: string,
): Required<RoomSettings> & { matchId: string } {
  const { match } = savableMatch(room, playerId);
  return { matchId: match.header.id, ...settingsOfMatch(match) };
}

function settingsOfMatch({ header, options }: Match): Required<RoomSettings> {
  return { game: header.game, mode: header.mode, options: { ...options } };
}

function savableMatch(room: Room, playerId: string): LiveMatch {
  const live = room.stage.current;
  if (!live || live.isOver || room.isClosed) throw new Refusal('no_match', 'No match is under way');
  if (!live.match.players.some(({ id }) => id === playerId)) {
    throw new Refusal('not_seated', 'You are not playing in that match');
  }
  requireOrdinary(room);
  if (!live.isAlone || live.match.rules.join) {
    throw new Refusal('not_alone', 'Only a match that a player has to themselves can be saved');
  }
  return live;
}

/**
 * A copy of the match, which goes on. The copy can be made to show its answer, so saving unranks
 * the original, and that is in the store before the copy is handed out: no crash can undo it.
 */
export async function takeCheckpoint(room: Room, playerId: string): Promise<Checkpoint> {
  const checkpoint = savableMatch(room, playerId).save();
  room.review();
  if (!checkpoint) throw new Refusal('no_match', 'The match has just ended');
  const isStored = await room.services.journal.flush();
  if (!isStored || room.isClosed) throw new Error('The match could not be stored');
  return checkpoint;
}

/** A new room whose match is the saved one, paused at the tick of the save. */
export async function loadSave(hall: Hall, player: Player, save: StoredSave): Promise<Room> {
  const { journal, scheduler } = hall.services;
  const match = await runAgain(hall.services, player, save);
  const room = await hall.create(player, settingsOfMatch(match));
  journal.follow(room.code, match, 'new');
  room.stage.carryOn(match, { ...setOff(match.tick, scheduler.now(), 0), stop: 'pause' });
  room.review();
  return room;
}

async function runAgain(services: RoomServices, player: Player, save: StoredSave): Promise<Match> {
  try {
    const header: unknown = Object.assign(JSON.parse(save.header), {
      id: newId(),
      players: [player],
      startedAt: services.date().toISOString(),
      loaded: true,
    });
    const match = await services.reruns.run(() => ({
      header,
      log: z.array(z.unknown()).parse(JSON.parse(save.log)),
    }));
    match.runTo(save.tick);
    match.append([match.tick + 1, 0, 'pause']);
    return match;
  } catch (error) {
    services.log.warn({ err: error }, 'A named save cannot be run again');
    throw new Refusal('bad_save', 'This save is damaged, or was made under other rules');
  }
}
