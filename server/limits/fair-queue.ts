/** Use is forgotten at this pace. */
const HALF_LIFE_MS = 3000;
/** Counted as a job starts, so that one asker's jobs do not take every slot before any has ended. */
const START_MS = 1;
/** Rounded up. The rest stay free for others, however slow one address's jobs are. */
const SHARE_OF_SLOTS = 0.75;

/** Who a job is done for: an address, and within it a room or a kind of request. */
export interface Asker {
  address: string | undefined;
  key: string;
}

interface Job {
  names: [address: string, key: string];
  start(): void;
}

/**
 * Runs a few jobs at a time. The next is from the address that has had the least time of late, and
 * within that from the room that has, so a light user never waits behind a heavy one's queue.
 */
export class FairQueue {
  /** In order of arrival. */
  private readonly waiting: Job[] = [];
  private readonly usedMs = new Map<string, number>();
  /** The address of each job that is under way. */
  private readonly running: string[] = [];
  private halvedAtMs: number;

  constructor(
    private readonly slots: number,
    private readonly clock: { now(): number } = performance,
  ) {
    this.halvedAtMs = clock.now();
  }

  async run<Result>({ address, key }: Asker, work: () => Promise<Result>): Promise<Result> {
    const names: Job['names'] = [address ?? '', `${address} ${key}`];
    await new Promise<void>((start) => {
      this.waiting.push({ names, start });
      this.startNext();
    });
    const startedAtMs = this.clock.now();
    try {
      return await work();
    } finally {
      this.note(names, this.clock.now() - startedAtMs);
      this.running.splice(this.running.indexOf(names[0]), 1);
      this.startNext();
    }
  }

  private startNext(): void {
    if (this.running.length >= this.slots) return;
    const share = Math.ceil(this.slots * SHARE_OF_SLOTS);
    const sated = this.running.find(
      (address) => address && this.running.filter((other) => other === address).length >= share,
    );
    const candidates = this.waiting.filter(({ names }) => names[0] !== sated);
    if (candidates.length === 0) return;
    const used = ({ names }: Job, level: 0 | 1): number => this.usedMs.get(names[level]) ?? 0;
    const next = candidates.reduce((best, job) =>
      (used(job, 0) - used(best, 0) || used(job, 1) - used(best, 1)) < 0 ? job : best,
    );
    this.waiting.splice(this.waiting.indexOf(next), 1);
    this.note(next.names, START_MS);
    this.running.push(next.names[0]);
    next.start();
  }

  private note(names: Job['names'], ms: number): void {
    const halvings = Math.floor((this.clock.now() - this.halvedAtMs) / HALF_LIFE_MS);
    this.halvedAtMs += halvings * HALF_LIFE_MS;
    for (const [name, before] of halvings > 0 ? this.usedMs : []) {
      const left = before / 2 ** halvings;
      if (left < START_MS) this.usedMs.delete(name);
      else this.usedMs.set(name, left);
    }
    for (const name of names) this.usedMs.set(name, (this.usedMs.get(name) ?? 0) + ms);
  }
}
