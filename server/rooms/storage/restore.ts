import * as z from 'zod/mini';
import type { Match } from '../../../shared/match/match.ts';
import { standingSchema } from '../../../shared/match/standings.ts';
import type { ResultMessage } from '../../../shared/protocol/server-messages.ts';
import type { StoredMatch, StoredRoom } from '../../store/rooms/rooms.ts';
import { parseMatchConfig } from '../match-config.ts';
import { QUICK_PLAY_WAIT_MS } from '../public-rooms.ts';
import { Room } from '../room.ts';
import type { RoomServices } from '../services.ts';
import type { RoomRecord } from './room-record.ts';

const chunksSchema = z.compile(z.array(z.tuple([z.int(), z.array(z.unknown())])));

/** What was on a stored room's stage. */
export interface Staged {
  match?: Match;
  result?: ResultMessage;
}

/** A match that cannot be run again is dropped, and its room lives on. */
export async function readStage(
  { matchId, timeline }: RoomRecord,
  { match, standings }: StoredRoom,
  { reruns, log }: RoomServices,
): Promise<Staged> {
  try {
    if (matchId !== null && standings !== null) {
      const parsed = z.array(standingSchema).parse(JSON.parse(standings));
      return { result: { type: 'result', matchId, standings: parsed } };
    }
    if (!match || !timeline) return {};
    return {
      match: await reruns.run(() => ({ header: JSON.parse(match.header), log: joinLog(match) })),
    };
  } catch (error) {
    log.error({ err: error, matchId }, 'A stored match is damaged');
    return {};
  }
}

export function restoreRoom(
  record: RoomRecord,
  { match, result }: Staged,
  services: RoomServices,
  onClosed: () => void,
): Room {
  const lineup = { ...parseMatchConfig(services.modes, record), challenge: record.challenge };
  const room = new Room(record.code, lineup, services, onClosed);
  const { roster, stage } = room;
  const nowMs = services.scheduler.now();

  roster.seats = record.seats.map((player) => roster.enrol(player, nowMs));
  if (record.host) roster.enrol(record.host, nowMs).wantsSeat = false;
  roster.hostId = record.host?.id ?? null;
  for (const member of roster.seats) member.wantsSeat = !record.vacated.includes(member.player.id);
  for (const member of roster.all) {
    member.hasArrived = true;
    member.ready = record.ready.includes(member.player.id);
  }

  room.policy.record = record.policy;
  room.tally.record = record.tally;
  if (record.startsByItself) room.startsAtMs = nowMs + QUICK_PLAY_WAIT_MS;

  stage.result = result;
  if (match && record.timeline) {
    services.journal.follow(room.code, match, 'stored');
    stage.carryOn(match, {
      ...record.timeline,
      fromTick: Math.max(match.tick, record.timeline.fromTick),
    });
  }
  return room;
}

/** Chunks may overlap, where a write was made twice, but must leave no gap. */
function joinLog(match: StoredMatch): unknown[] {
  const chunks = chunksSchema.parse(JSON.parse(match.chunks)).sort(([a], [b]) => a - b);
  const log: unknown[] = [];
  for (const [position, entries] of chunks) {
    if (position > log.length) throw new Error(`The journal lacks entry ${log.length}`);
    for (const entry of entries.slice(log.length - position)) log.push(entry);
  }
  return log;
}
