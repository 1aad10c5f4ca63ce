import type { ResourceLimits } from 'node:worker_threads';

/** V8 would let each thread's nursery grow to tens of megabytes, and hold on to them when idle. */
export const THREAD_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 3 };
