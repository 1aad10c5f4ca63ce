import { store } from './scratch-database.ts';

const WRITES = new Set(['commit', 'claimDaily', 'pruneJournal', 'useTimeZone']);

export class DiskFault extends Error {}

/**
 * The real store behind a queue, as it is behind its thread. Its `condition` is `sound`, `slow`,
 * `full` (writes fail), `down` (reads fail too) or `lying` (writes commit, and report failure).
 */
export class Disk {
  condition = 'sound';
  /** When the last write that failed or dawdled was answered; `Infinity` until one has worked since. */
  troubledUntilMs = -Infinity;
  freeAtMs = 0;

  constructor(world) {
    this.world = world;
  }

  /** The store as one server process sees it. A write under way when it dies may have landed. */
  storeFor(life) {
    const queued = (name) => [name, (...values) => this.enqueue(life, name, values)];
    return Object.fromEntries(Object.keys(store).map(queued));
  }

  enqueue(life, name, values) {
    const { clock, dice } = this.world;
    const { condition } = this;
    const isWrite = WRITES.has(name);
    const sent = structuredClone(values);
    const takesMs = condition === 'slow' ? dice.between(200, 2500) : dice.between(1, 20);
    const startMs = Math.max(clock.nowMs, this.freeAtMs);
    this.freeAtMs = startMs + takesMs;

    const isRefused = condition === 'down' || (isWrite && condition === 'full');
    const fails = isRefused || (isWrite && condition === 'lying');
    if (name === 'commit' && fails) this.troubledUntilMs = Infinity;
    else if (condition === 'slow' || (name === 'commit' && this.troubledUntilMs === Infinity))
      this.troubledUntilMs = this.freeAtMs;

    return new Promise((resolve, reject) => {
      const answerAtMs = this.freeAtMs;
      life.after(startMs + dice.below(takesMs) - clock.nowMs, async () => {
        const answer = isRefused ? undefined : await store[name](...sent);
        life.after(answerAtMs - clock.nowMs, () =>
          fails ? reject(new DiskFault(`The disk is ${condition}`)) : resolve(answer),
        );
      });
    });
  }

  hasWorkedSince(atMs) {
    return this.condition === 'sound' && this.troubledUntilMs <= atMs;
  }
}
