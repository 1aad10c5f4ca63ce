import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { THREAD_LIMITS } from '../thread-limits.ts';
import type { DatabaseLocation } from './db/database.ts';
import type { PlainError } from './db/faults.ts';
import { sendLongLogs, type ReceivedLogs } from './log-slices.ts';
import type { Store } from './store.ts';

export interface StoreThread extends Store {
  receiveLog: (...slice: Parameters<ReceivedLogs['add']>) => Promise<void>;
}

/** SQLite blocks the thread that calls it, so the server's store lives in a thread of its own. */
export async function openThreadedStore(script: URL, location: DatabaseLocation): Promise<Store> {
  const worker = new Worker(script, { workerData: location, resourceLimits: THREAD_LIMITS });
  await once(worker, 'message');
  const thread = createBirpc<StoreThread>(
    {},
    {
      post: (message) => {
        worker.postMessage(message);
      },
      on: (listener) =>
        worker.on('message', ({ e, ...answer }: { e?: PlainError }) => {
          listener({ ...answer, e: e && Object.assign(new Error(e.message), e) });
        }),
      timeout: -1,
    },
  );
  const sliced: Partial<Store> = {
    commit: async (batch) => thread.commit(await sendLongLogs(batch, thread.receiveLog)),
    commitFenced: async (batch, ...rest) =>
      thread.commitFenced(await sendLongLogs(batch, thread.receiveLog), ...rest),
  };
  return new Proxy<Store>(thread, {
    get: (calls, name: keyof Store) => sliced[name] ?? calls[name],
  });
}
