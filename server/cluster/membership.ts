import type { Core } from '../compose.ts';
import type { Renewal } from '../store/cluster/nodes.ts';
import type { Batch } from '../store/rooms/batch.ts';

/** A process that has not renewed its lease for this long loses its rooms. */
const LEASE_MS = 4000;

interface Changes {
  /** Those that this process has just retired, and all that have gone since the last renewal. */
  retired: string[];
  departed: string[];
}

/** This process's lease, and the rooms that it holds under it. */
export class Membership {
  nodes: string[] = [];

  private readonly fences = new Map<string, number>();
  private renewedAtMs = 0;
  private steadySinceMs = 0;

  constructor(
    private readonly node: string,
    private readonly needs: Pick<Core, 'hall' | 'store' | 'journal' | 'scheduler' | 'log'>,
  ) {}

  async enlist(): Promise<void> {
    await this.needs.store.enlistNode(this.renewal);
    this.renewedAtMs = this.steadySinceMs = this.needs.scheduler.elapsedMs;
  }

  async renew(): Promise<Changes> {
    const { store, scheduler, log } = this.needs;
    await store.renewNode(this.renewal);
    // After an outage of the database every lease has lapsed, and all get the time to renew theirs.
    const nowMs = scheduler.elapsedMs;
    if (nowMs - this.renewedAtMs > LEASE_MS / 2) this.steadySinceMs = nowMs;
    this.renewedAtMs = nowMs;
    const retired = nowMs - this.steadySinceMs >= LEASE_MS ? await store.retireLapsedNodes() : [];
    if (retired.length > 0) log.warn({ retired }, 'Took the rooms of processes that fell silent');

    const { nodes, orphans } = await store.census();
    const departed = this.nodes.filter((node) => !nodes.includes(node));
    this.nodes = nodes;
    if (this.needs.hall.isClosed) return { retired, departed };
    if (nodes.includes(this.node)) this.adopt(orphans);
    else await this.startAfresh();
    return { retired, departed };
  }

  async claim(code: string, origin: 'new' | 'stored'): Promise<boolean> {
    const { store } = this.needs;
    const fence = await (origin === 'new' ? store.leaseNewRoom : store.leaseStoredRoom)(
      this.node,
      code,
    );
    if (fence !== undefined) this.fences.set(code, fence);
    return fence !== undefined;
  }

  release(code: string): void {
    this.fences.delete(code);
    // A lease that stays behind holds no room, and ends with this process.
    this.needs.store.dropLease(this.node, code).catch(() => undefined);
  }

  async commit(batch: Batch): Promise<void> {
    const matchIds = [
      ...batch.recordings.map(({ header }) => header.id),
      ...batch.entries.map(({ matchId }) => matchId),
      ...batch.finished.map(({ replay }) => replay.id),
    ];
    const codes = [
      ...batch.rooms.map(({ code }) => code),
      ...batch.closedRooms,
      ...matchIds.flatMap((id) => batch.roomOfMatch.get(id) ?? []),
    ];
    const fences = new Map(codes.map((code) => [code, this.fences.get(code)]));
    const lost = await this.needs.store.commitFenced(batch, this.node, fences);
    for (const code of lost) if (this.fences.get(code) === fences.get(code)) this.abandon(code);
    const parked = batch.rooms.filter((record) => record.parked).map(({ code }) => code);
    for (const code of [...batch.closedRooms, ...parked]) this.fences.delete(code);
  }

  private get renewal(): Renewal {
    return { node: this.node, clockMs: this.needs.scheduler.now(), leaseMs: LEASE_MS };
  }

  abandonAll(): void {
    for (const code of this.fences.keys()) this.abandon(code);
  }

  private async startAfresh(): Promise<void> {
    this.needs.log.warn('This process was taken for dead, and others run its rooms now');
    this.abandonAll();
    await this.enlist();
  }

  private abandon(code: string): void {
    this.fences.delete(code);
    this.needs.hall.peek(code)?.abandon();
    this.needs.journal.forget(code);
  }

  /** Most rooms are taken by the process that their first player comes back to. These are the rest. */
  private adopt(codes: string[]): void {
    if (this.needs.hall.isFull) return;
    for (const code of codes) this.needs.hall.find(code).catch(() => undefined);
  }
}
