import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { DatabaseLocation } from './db/database.ts';
import { lockDatabase } from './db/server-lock.ts';
import { openStore } from './store.ts';

/** An error's own class does not survive the crossing between threads, but its message does. */
function plain(error: unknown): Error {
  if (error instanceof AggregateError) return plain(error.errors[0]);
  return new Error(error instanceof Error ? error.message : String(error));
}

/** Short, because reads wait behind a write that waits, and the journal tries again anyway. */
const LOCK_WAIT_MS = 500;

const location = workerData as DatabaseLocation;
const store = await lockDatabase(location)
  .then(() => openStore(location, LOCK_WAIT_MS))
  .catch((error: unknown) => {
    throw plain(error);
  });
createBirpc(store, {
  post: (message: { e?: unknown }) => {
    parentPort?.postMessage(message.e ? { ...message, e: plain(message.e) } : message);
  },
  on: (listener) => parentPort?.on('message', listener),
});
parentPort?.postMessage('ready');
