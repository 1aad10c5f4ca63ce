import * as z from 'zod/mini';
import { rerun } from '../../shared/match/replay.ts';
import { standingSchema } from '../../shared/match/standings.ts';
import { tickAt } from '../../shared/protocol/timeline.ts';
import type { StoredMatch, StoredRoom } from '../store/rooms.ts';
import { parseLineup } from './lineup.ts';
import { roomRecordSchema, type RoomRecord } from './room-record.ts';
import { Room } from './room.ts';
import type { RoomServices } from './services.ts';

/**
 * Builds a room from its stored form. A match that was running comes back standing at the tick it
 * had reached by `lastClockMs`. One that cannot be run again is dropped, and its room lives on.
 */
export function restoreRoom(
  stored: StoredRoom,
  lastClockMs: number,
  services: RoomServices,
  onClosed: () => void,
): Room {
  const record = roomRecordSchema.parse(JSON.parse(stored.record));
  const lineup = { ...parseLineup(services.games, record), challenge: record.challenge };
  const room = new Room(record.code, lineup, services, onClosed);
  const nowMs = services.scheduler.now();

  room.roster.seats = record.seats.map((player) => room.roster.enrol(player, nowMs));
  if (record.host) room.roster.enrol(record.host, nowMs).wantsSeat = false;
  room.roster.hostId = record.host?.id ?? null;
  for (const member of room.roster.seats) member.wantsSeat = true;
  for (const member of room.roster.all) member.hasArrived = true;

  room.policy.record = record.policy;
  room.tally.record = record.tally;

  try {
    restoreMatch(room, record, stored, lastClockMs);
  } catch (error) {
    services.log.error({ err: error, matchId: record.matchId }, 'A stored match is damaged');
  }
  return room;
}

function restoreMatch(
  { stage, services }: Room,
  { matchId, timeline }: RoomRecord,
  { match: stored, standings }: StoredRoom,
  lastClockMs: number,
): void {
  if (matchId !== null && standings !== null) {
    const parsed = z.array(standingSchema).parse(JSON.parse(standings));
    stage.result = { type: 'result', matchId, standings: parsed };
  } else if (stored && timeline) {
    const match = rerun(services.games, JSON.parse(stored.header), joinLog(stored));
    const fromTick = Math.max(match.tick, Math.floor(tickAt(timeline, lastClockMs)));
    services.journal.follow(match, 'stored');
    stage.carryOn(match, { ...timeline, fromTick, stop: timeline.stop ?? 'restart' });
  }
}

/** Chunks may overlap, where a write was made twice, but must leave no gap. */
function joinLog({ chunks }: StoredMatch): unknown[] {
  const log: unknown[] = [];
  for (const { position, entries } of chunks) {
    if (position > log.length) throw new Error(`The journal lacks entry ${log.length}`);
    const parsed = z.array(z.unknown()).parse(JSON.parse(entries));
    for (const entry of parsed.slice(log.length - position)) log.push(entry);
  }
  return log;
}
