import * as z from 'zod/mini';
import { standingSchema } from '../../../shared/match/placing.ts';
import type { StoredMatch, StoredRoom } from '../../store/rooms/rooms.ts';
import type { EarlierMatch } from '../match/lifecycle.ts';
import { parseLists, type Reruns } from './reruns.ts';
import type { RoomRecord } from './room-record.ts';

const chunksSchema = z.compile(z.array(z.tuple([z.int(), z.array(z.unknown())])));

/** A stored room's match, run again up to its last entry, or else its last result. */
export async function readMatch(
  { matchId, timeline }: RoomRecord,
  { match: stored, standings }: StoredRoom,
  reruns: Reruns,
): Promise<EarlierMatch | undefined> {
  if (matchId !== null && standings !== null) {
    const parsed = z.array(standingSchema).parse(JSON.parse(standings));
    return { result: { type: 'result', matchId, standings: parsed } };
  }
  if (!stored || !timeline) return undefined;
  const match = await reruns.run(() => ({
    header: JSON.parse(stored.header),
    log: joinLog(stored),
  }));
  const fromTick = Math.max(match.tick, timeline.fromTick);
  return { match, timeline: { ...timeline, fromTick }, origin: 'stored' };
}

/** Chunks may overlap, where a write was made twice, but must leave no gap. */
function* joinLog(match: StoredMatch): Generator<unknown[]> {
  let length = 0;
  for (const entries of parseLists(match.log)) {
    length += entries.length;
    yield entries;
  }
  const chunks = chunksSchema.parse(JSON.parse(match.chunks));
  for (const [position, entries] of chunks.sort(([a], [b]) => a - b)) {
    if (position > length) throw new Error(`The journal lacks entry ${length}`);
    const fresh = entries.slice(length - position);
    length += fresh.length;
    yield fresh;
  }
}
