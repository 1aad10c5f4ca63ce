import type { Entry, Player, Recording } from '../../../shared/match/log.ts';
import { isSolo } from '../../../shared/match/players.ts';
import type { Timeline } from '../../../shared/protocol/timeline-schema.ts';
import { writeMeta } from '../db/meta.ts';
import type { Database } from '../db/schema.ts';
import { exclusively } from '../db/transactions.ts';
import { saveCup, type CupDocument } from '../matches/cups.ts';
import { saveFinished, type FinishedMatch } from '../matches/finish.ts';

/** The fields of a room's record that the store reads. It keeps the whole record as JSON. */
export interface RoomDocument {
  code: string;
  game: string;
  mode: string;
  options: Record<string, unknown>;
  seats: Player[];
  matchId: string | null;
  timeline: Timeline | null;
  daily?: string;
  solo?: { startedAt: string; isDisposable: boolean; isRankedDaily: boolean };
  parked: boolean;
}

/** Everything that changed since the last write. Committing the same batch twice does no harm. */
export interface Batch {
  /** The server's clock, which stands still while no server runs. */
  clockMs: number;
  savedAt: number;
  rooms: RoomDocument[];
  closedRooms: string[];
  /** Matches to write whole: new ones, and those that are being parked. */
  recordings: Recording[];
  /** `position` is the index in the match's log of the first of these entries. */
  entries: { matchId: string; position: number; entries: Entry[] }[];
  finished: FinishedMatch[];
  cups: CupDocument[];
  /** The code of the room of each match in this batch. */
  roomOfMatch: Map<string, string>;
}

/** Keeps a statement well under both databases' limits on parameters. */
const ROWS_PER_INSERT = 1000;

export async function commit(db: Database, batch: Batch): Promise<void> {
  await exclusively(db, async (trx) => {
    await writeMeta(trx, 'clock_ms', String(Math.ceil(batch.clockMs)));
    await saveBatch(trx, batch);
  });
}

export async function saveBatch(db: Database, batch: Batch): Promise<void> {
  for (const record of batch.rooms) await saveRoom(db, record, batch.savedAt);
  for (const code of batch.closedRooms)
    await db.deleteFrom('rooms').where('code', '=', code).execute();
  for (const recording of batch.recordings) await saveRecording(db, recording);
  await appendEntries(db, batch.entries);
  for (const match of batch.finished) await saveFinished(db, match);
  for (const cup of batch.cups) await saveCup(db, cup, batch.savedAt);
}

async function saveRoom(db: Database, record: RoomDocument, savedAt: number): Promise<void> {
  const isLoneGame = record.timeline !== null && isSolo(record.seats);
  const row = {
    record: JSON.stringify(record),
    game: record.game,
    mode: record.mode,
    match_id: record.matchId,
    lone_player_id: isLoneGame ? record.seats[0].id : null,
    daily: record.daily ?? null,
    parked: Number(record.parked),
    saved_at: savedAt,
  };
  await db
    .insertInto('rooms')
    .values({ code: record.code, ...row })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
    .execute();
}

async function saveRecording(db: Database, { header, log }: Recording): Promise<void> {
  const folded = { log: JSON.stringify(log), length: log.length };
  await db
    .insertInto('live_matches')
    .values({ id: header.id, header: JSON.stringify(header), ...folded })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(folded))
    .execute();
}

async function appendEntries(db: Database, chunks: Batch['entries']): Promise<void> {
  for (let from = 0; from < chunks.length; from += ROWS_PER_INSERT) {
    const rows = chunks.slice(from, from + ROWS_PER_INSERT).map((chunk) => ({
      match_id: chunk.matchId,
      position: chunk.position,
      entries: JSON.stringify(chunk.entries),
    }));
    await db.insertInto('journal').values(rows).execute();
  }
}
