import { sql } from 'kysely';
import * as z from 'zod/mini';
import { timelineSchema } from '../../../shared/protocol/timeline-schema.ts';
import { standStill } from '../../../shared/protocol/timeline.ts';
import { readMeta, writeMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { lastClockMs } from '../rooms/rooms.ts';

// Which processes a cluster has. For PostgreSQL only, whose clock alone decides when a lease ends.

const NOW_MS = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
const ORPHANS_AT_ONCE = 20;

export interface Renewal {
  node: string;
  clockMs: number;
  leaseMs: number;
}

export interface Census {
  /** In order of their ids. A process that is not among them has lost all its rooms. */
  nodes: string[];
  /** Some of the open rooms that nobody runs. */
  orphans: string[];
}

/** Also catches up with a server that ran on its own, and left some rooms open and closed others. */
export function enlistNode(db: Database, { node, clockMs, leaseMs }: Renewal): Promise<void> {
  return exclusively(db, async (trx) => {
    const unleased = await trx
      .insertInto('leases')
      .columns(['code', 'fence'])
      .expression(
        trx
          .selectFrom('rooms')
          .select((eb) => ['code', eb.lit(1).as('fence')])
          .where('parked', '=', 0),
      )
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .execute();
    await stopMatches(trx, unleased, Number(await readMeta(trx, 'clock_ms')));
    await dropLeasesWithoutRooms(trx);
    const clock = Math.ceil(clockMs);
    await trx
      .insertInto('nodes')
      .values({
        id: node,
        expires_at: sql`${NOW_MS} + ${leaseMs}`,
        clock_ms: clock,
        beat_ms: clock,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** A lease that has run out can still be renewed, as long as nobody has retired its process. */
export async function renewNode(db: Database, { node, clockMs, leaseMs }: Renewal): Promise<void> {
  await db
    .updateTable('nodes')
    .set({ expires_at: sql`${NOW_MS} + ${leaseMs}`, beat_ms: Math.ceil(clockMs) })
    .where('id', '=', node)
    .execute();
}

/** Gives the ids of the processes that it has retired. */
export function retireLapsedNodes(db: Database): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    const lapsed = trx.selectFrom('nodes').select('id').where('expires_at', '<', NOW_MS);
    const ids = (await lapsed.forUpdate().skipLocked().execute()).map(({ id }) => id);
    for (const id of ids) await retire(trx, id);
    return ids;
  });
}

export function retireNode(db: Database, node: string): Promise<void> {
  return exclusively(db, async (trx) => {
    // The last process to stop leaves the clock for the next to start.
    await writeMeta(trx, 'clock_ms', String(await lastClockMs(trx)));
    await retire(trx, node);
  });
}

export async function census(db: Database): Promise<Census> {
  const nodes = await db.selectFrom('nodes').select('id').orderBy('id').execute();
  const orphans = await db
    .selectFrom('leases')
    .select('code')
    .where('node', 'is', null)
    .orderBy(sql`random()`)
    .limit(ORPHANS_AT_ONCE)
    .execute();
  return { nodes: nodes.map(({ id }) => id), orphans: orphans.map(({ code }) => code) };
}

async function retire(db: Database, node: string): Promise<void> {
  const gone = await db
    .deleteFrom('nodes')
    .where('id', '=', node)
    .returning('clock_ms')
    .executeTakeFirst();
  if (!gone) return;
  const freed = await db
    .updateTable('leases')
    .set((eb) => ({ node: null, fence: eb('fence', '+', 1) }))
    .where('node', '=', node)
    .returning('code')
    .execute();
  await stopMatches(db, freed, gone.clock_ms);
  await dropLeasesWithoutRooms(db);
}

async function dropLeasesWithoutRooms(db: Database): Promise<void> {
  const stored = db.selectFrom('rooms').select('code');
  await db.deleteFrom('leases').where('node', 'is', null).where('code', 'not in', stored).execute();
}

const runningSchema = z.looseObject({ timeline: timelineSchema });

/** A damaged record is left for whoever loads its room to report. */
function parseRecord(text: string): z.infer<typeof runningSchema> | undefined {
  try {
    return runningSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Each process has a clock of its own, so a running match is stopped by that of the one that ran it. */
async function stopMatches(
  db: Database,
  rooms: { code: string }[],
  clockMs: number,
): Promise<void> {
  const rows = await db
    .selectFrom('rooms')
    .select(['code', 'record'])
    .where('code', '=', sql<string>`any(${rooms.map(({ code }) => code)})`)
    .where('match_id', 'is not', null)
    .execute();
  for (const { code, record: text } of rows) {
    const record = parseRecord(text);
    if (record?.timeline.stop !== null) continue;
    const stopped = JSON.stringify({ ...record, timeline: standStill(record.timeline, clockMs) });
    await db.updateTable('rooms').set({ record: stopped }).where('code', '=', code).execute();
  }
}
