import { sql, type SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../db/schema.ts';
import { lockOthersOut } from '../db/transactions.ts';
import { saveBatch, type Batch } from '../rooms/batch.ts';

// Which process of a cluster runs which room. For PostgreSQL only. A room's fence goes up whenever
// it changes hands, and a write counts only with the fence that the room has now.

/** Gives the room's fence, unless its code is in use or the process has been retired. */
export async function leaseNewRoom(
  db: Database,
  node: string,
  code: string,
): Promise<number | undefined> {
  const lease = await db
    .insertInto('leases')
    .columns(['code', 'node', 'fence'])
    .expression(firstLease(db, node, code))
    .onConflict((conflict) => conflict.doNothing())
    .returning('fence')
    .executeTakeFirst();
  return lease?.fence;
}

/** Gives the room's fence, unless there is no such room or another process has it. */
export async function leaseStoredRoom(
  db: Database,
  node: string,
  code: string,
): Promise<number | undefined> {
  const stored = db.selectFrom('rooms').select('code').where('code', '=', code);
  const lease = await db
    .insertInto('leases')
    .columns(['code', 'node', 'fence'])
    .expression(firstLease(db, node, code).where((eb) => eb.exists(stored)))
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet((eb) => ({ node, fence: eb('leases.fence', '+', 1) }))
        .where(sql<string>`coalesce(leases.node, ${node})`, '=', node),
    )
    .returning('fence')
    .executeTakeFirst();
  return lease?.fence;
}

/** No row for a process that has been retired, and it cannot be until this lease is there to be freed. */
function firstLease(
  db: Database,
  node: string,
  code: string,
): SelectQueryBuilder<Tables, 'nodes', object> {
  return db
    .selectFrom('nodes')
    .select((eb) => [eb.val(code).as('code'), 'id', eb.lit(1).as('fence')])
    .where('id', '=', node)
    .forKeyShare();
}

export async function dropLease(db: Database, node: string, code: string): Promise<void> {
  await db.deleteFrom('leases').where('code', '=', code).where('node', '=', node).execute();
}

/** Null for a room that is between two owners, and undefined for one that is not open. */
export async function ownerOf(db: Database, code: string): Promise<string | null | undefined> {
  const query = db.selectFrom('leases').select('node').where('code', '=', code);
  return (await query.executeTakeFirst())?.node;
}

/** Commits the part of a batch whose fences still hold, and gives the codes of the other rooms. */
export function commitFenced(
  db: Database,
  batch: Batch,
  node: string,
  fences: Map<string, number | undefined>,
): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    if (batch.finished.length > 0) await lockOthersOut(trx);
    const leases = await trx
      .selectFrom('leases')
      .select(['code', 'fence'])
      .where('code', '=', sql<string>`any(${[...fences.keys()]})`)
      .where('node', '=', node)
      .forShare()
      .execute();
    const held = new Set(
      leases.filter(({ code, fence }) => fences.get(code) === fence).map(({ code }) => code),
    );
    const own = partFor(held, batch);
    await saveBatch(trx, own);

    const parked = own.rooms.filter((record) => record.parked).map(({ code }) => code);
    for (const code of [...own.closedRooms, ...parked]) await dropLease(trx, node, code);
    await trx
      .updateTable('nodes')
      .set({ clock_ms: Math.ceil(batch.clockMs) })
      .where('id', '=', node)
      .execute();
    return [...fences.keys()].filter((code) => !held.has(code));
  });
}

function partFor(codes: Set<string>, batch: Batch): Batch {
  const isOwn = (matchId: string): boolean => codes.has(batch.roomOfMatch.get(matchId) ?? '');
  return {
    ...batch,
    rooms: batch.rooms.filter(({ code }) => codes.has(code)),
    closedRooms: batch.closedRooms.filter((code) => codes.has(code)),
    recordings: batch.recordings.filter(({ header }) => isOwn(header.id)),
    entries: batch.entries.filter(({ matchId }) => isOwn(matchId)),
    finished: batch.finished.filter(({ replay }) => isOwn(replay.id)),
    cups: batch.cups.filter(({ code }) => codes.has(code)),
  };
}
