import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { DatabaseLocation } from './db/database.ts';
import { plainError } from './db/faults.ts';
import { lockDatabase } from './db/server-lock.ts';
import { ReceivedLogs } from './log-slices.ts';
import { openStore } from './store.ts';
import type { StoreThread } from './threaded-store.ts';

/** Short, because reads wait behind a write that waits, and the journal tries again anyway. */
const LOCK_WAIT_MS = 500;

const location = workerData as DatabaseLocation;
const store = await lockDatabase(location)
  .then(() => openStore(location, LOCK_WAIT_MS))
  .catch((error: unknown) => {
    throw new Error(plainError(error).message);
  });
const received = new ReceivedLogs();
const calls: StoreThread = {
  ...store,
  receiveLog: (...slice) => {
    received.add(...slice);
    return Promise.resolve();
  },
  commit: (batch) => store.commit(received.complete(batch)),
  commitFenced: (batch, ...rest) => store.commitFenced(received.complete(batch), ...rest),
};
createBirpc(calls, {
  post: (message: { e?: unknown }) => {
    parentPort?.postMessage(message.e ? { ...message, e: plainError(message.e) } : message);
  },
  on: (listener) => parentPort?.on('message', listener),
});
parentPort?.postMessage('ready');
