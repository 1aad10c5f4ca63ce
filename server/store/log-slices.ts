import type { Entry } from '../../shared/match/log.ts';
import type { Batch } from './rooms/batch.ts';

// Copying or parsing a long log in one piece would stop every match for a noticeable time, so it
// crosses between the store's thread and the ticking one in slices.

const SLICE_ENTRIES = 2000;
/** Text up to this length is parsed in about a millisecond. */
const SHORT_JSON = 100_000;

function slicesOf<Item>(items: readonly Item[]): Item[][] {
  const slices: Item[][] = [];
  for (let from = 0; from < items.length; from += SLICE_ENTRIES)
    slices.push(items.slice(from, from + SLICE_ENTRIES));
  return slices;
}

/** A JSON list as several shorter ones. A damaged one is left for its reader to report. */
export function sliceJsonList(json: string): string[] {
  if (json.length <= SHORT_JSON) return [json];
  try {
    return slicesOf(JSON.parse(json) as unknown[]).map((slice) => JSON.stringify(slice));
  } catch {
    return [json];
  }
}

function mapLogs(batch: Batch, change: (matchId: string, log: Entry[]) => Entry[]): Batch {
  return {
    ...batch,
    recordings: batch.recordings.map(({ header, log }) => ({
      header,
      log: change(header.id, log),
    })),
    finished: batch.finished.map(({ replay, ...rest }) => ({
      ...rest,
      replay: { ...replay, log: change(replay.id, replay.log as Entry[]) },
    })),
  };
}

/** Sends the long logs of a batch ahead, and gives the batch without them. */
export async function sendLongLogs(
  batch: Batch,
  send: (matchId: string, position: number, entries: Entry[]) => Promise<void>,
): Promise<Batch> {
  const long = new Map<string, Entry[]>();
  const rest = mapLogs(batch, (matchId, log) => {
    if (log.length <= SLICE_ENTRIES) return log;
    long.set(matchId, log);
    return [];
  });
  for (const [matchId, log] of long)
    for (const [index, slice] of slicesOf(log).entries())
      await send(matchId, index * SLICE_ENTRIES, slice);
  return rest;
}

/** The store's side: it gathers the slices, and puts them back into the batch that follows. */
export class ReceivedLogs {
  private readonly logs = new Map<string, Entry[]>();

  add(matchId: string, position: number, entries: Entry[]): void {
    if (position === 0) this.logs.set(matchId, []);
    this.logs.get(matchId)?.push(...entries);
  }

  complete(batch: Batch): Batch {
    const whole = mapLogs(batch, (matchId, log) => this.logs.get(matchId) ?? log);
    this.logs.clear();
    return whole;
  }
}
