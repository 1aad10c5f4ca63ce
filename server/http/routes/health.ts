import { setTimeout } from 'node:timers/promises';
import * as z from 'zod/mini';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { App, Context } from '../context.ts';

/** A database that takes longer than this over one query counts as failing. */
const PATIENCE_MS = 3000;

const OK = { status: 'ok' } as const;
const openToAll = { security: [], response: { 200: z.object({ status: z.literal('ok') }) } };

/** The message itself is for the log, as it can name hosts and paths. */
function inPublic(fault: string): string {
  if (/locked/i.test(fault)) return 'is locked by another program';
  return /\bfull\b|no space/i.test(fault) ? 'is full' : 'is failing';
}

export function healthRoutes(app: App, { settings, store, hall, journal, cluster }: Context): void {
  /** Writes nothing. A transaction whose connection has vanished blocks writes, and no read. */
  async function probe(): Promise<string | undefined> {
    await store.lastClockMs();
    const isLocked = settings.DATABASE_URL && (await store.lockedForMs()) > PATIENCE_MS;
    return isLocked ? 'is locked by a transaction that does not end' : undefined;
  }

  async function trouble(): Promise<string | undefined> {
    if (journal.fault) return inPublic(journal.fault);
    if (journal.delayMs > PATIENCE_MS) return 'does not answer';
    const reading = probe().catch(() => 'cannot be read');
    return Promise.race([reading, setTimeout(PATIENCE_MS, 'does not answer', { ref: false })]);
  }

  app.get('/livez', {
    schema: {
      summary: 'Whether the process answers. A restart cannot mend anything else',
      ...openToAll,
    },
    handler: () => OK,
  });

  // The database has no say here: play goes on without it, and players must be able to reconnect.
  app.get('/readyz', {
    schema: { summary: 'Whether to send players here; 503 once it is stopping', ...openToAll },
    handler() {
      if (hall.isClosed) throw new Refusal('stopping', 'The server is stopping');
      return OK;
    },
  });

  app.get('/healthz', {
    schema: {
      summary: 'Whether the server can serve and store; if not, 503 and the cause',
      ...openToAll,
    },
    async handler() {
      const cutOff = cluster?.trouble;
      if (cutOff)
        throw new Refusal('relay_down', `${cutOff}; players whose rooms run elsewhere wait`);
      const problem = await trouble();
      if (!problem) return OK;
      const waited = `writes have waited ${Math.round(journal.delayMs / 1000)} s`;
      throw new Refusal('storage_down', `The database ${problem}; play goes on, and ${waited}`);
    },
  });
}
