import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { DatabaseLocation } from './database.ts';
import { openStore } from './store.ts';

/** An error's own class does not survive the crossing between threads, but its message does. */
function plain(error: unknown): Error {
  if (error instanceof AggregateError) return plain(error.errors[0]);
  return new Error(error instanceof Error ? error.message : String(error));
}

const store = await openStore(workerData as DatabaseLocation).catch((error: unknown) => {
  throw plain(error);
});
createBirpc(store, {
  post: (message: { e?: unknown }) => {
    parentPort?.postMessage(message.e ? { ...message, e: plain(message.e) } : message);
  },
  on: (listener) => parentPort?.on('message', listener),
});
parentPort?.postMessage('ready');
