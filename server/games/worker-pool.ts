import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { FairQueue, type Asker } from '../limits/fair-queue.ts';
import { THREAD_LIMITS } from '../thread-limits.ts';

/** Gives a function that calls the script's export of that name in one of the pool's threads. */
type WorkerPool = <Answer>(name: string) => (task: unknown, asker: Asker) => Promise<Answer>;

/** Threads start when there is work, and stop after a minute without any. */
export function workerPool(script: URL): WorkerPool {
  const maxThreads = Math.min(4, Math.max(1, availableParallelism() - 1));
  const pool = new Piscina({
    filename: script.href,
    minThreads: 0,
    maxThreads,
    idleTimeout: 60_000,
    resourceLimits: THREAD_LIMITS,
  });
  const queue = new FairQueue(maxThreads);
  return (name) => (task, asker) => queue.run(asker, () => pool.run(task, { name }));
}
