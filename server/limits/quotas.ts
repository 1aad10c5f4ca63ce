import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Scheduler } from '../time/scheduler.ts';
import { budgetOf, type Resource } from './costs.ts';
import { TokenBucket } from './token-bucket.ts';

/** A wait is at least this long, so that those who wait do not keep the thread awake. */
const MIN_WAIT_MS = 20;

type Scope = 'own' | 'light' | 'address';

/** One owner's buckets, made as they are first needed. */
class Buckets {
  private readonly made: Record<Scope, Partial<Record<Resource, TokenBucket>>> = {
    own: {},
    light: {},
    address: {},
  };

  get(scope: Scope, resource: Resource, nowMs: number): TokenBucket | undefined {
    const rate = budgetOf(resource)[scope];
    return rate && (this.made[scope][resource] ??= new TokenBucket(rate, nowMs));
  }

  areFull(nowMs: number): boolean {
    const all = Object.values(this.made).flatMap((buckets) => Object.values(buckets));
    return all.every((bucket) => bucket.isFull(nowMs));
  }
}

/** What one player or one room may still use, together with the others at their address. */
export class Quota {
  constructor(
    private readonly own: () => Buckets,
    private readonly shared: () => Buckets | undefined,
    private readonly clock: Scheduler,
  ) {}

  /** 0 if the resource may be used now. A large amount never passes for light use. */
  waitMs(resource: Resource, amount = 1): number {
    const [nowMs, own] = [this.clock.now(), this.own()];
    const pool = this.shared()?.get('address', resource, nowMs);
    const isLight = pool && own.get('light', resource, nowMs)?.waitMs(nowMs, 1 - amount) === 0;
    const waitMs = Math.max(
      own.get('own', resource, nowMs)?.waitMs(nowMs) ?? 0,
      pool?.waitMs(nowMs, isLight ? budgetOf(resource).address.burst / 2 : 0) ?? 0,
    );
    return waitMs && Math.max(waitMs, MIN_WAIT_MS);
  }

  charge(resource: Resource, amount: number): void {
    const [nowMs, own] = [this.clock.now(), this.own()];
    own.get('own', resource, nowMs)?.charge(nowMs, amount);
    const pool = this.shared()?.get('address', resource, nowMs);
    if (!pool) return;
    pool.charge(nowMs, amount);
    own.get('light', resource, nowMs)?.charge(nowMs, amount, budgetOf(resource).light.burst);
  }

  /** Charges it, unless the resource is used up. */
  spend(resource: Resource, amount: number): boolean {
    if (amount === 0) return true;
    if (this.waitMs(resource, amount) > 0) return false;
    this.charge(resource, amount);
    return true;
  }

  async waitAndSpend(resource: Resource, amount: number): Promise<void> {
    while (!this.spend(resource, amount)) {
      const atMs = this.clock.now() + this.waitMs(resource, amount);
      await new Promise<void>((wake) => this.clock.alarm(wake).set(atMs));
    }
  }

  /** Refuses while too much has been stored of late. */
  requireStorage(bytes: number): void {
    const seconds = Math.ceil(this.waitMs('storedBytes', bytes) / 1000);
    const message = `Your address has stored too much at once; try again in ${seconds} s`;
    if (seconds > 0) throw new Refusal('rate_limited', message);
  }

  spendStorage(bytes: number): void {
    this.requireStorage(bytes);
    this.charge('storedBytes', bytes);
  }
}

/** Keeps what players and addresses have used, so that connecting again gives nothing back. */
export class Quotas {
  private readonly players = new Map<string, Buckets>();
  private readonly addresses = new Map<string, Buckets>();

  constructor(private readonly clock: Scheduler) {}

  /** Without an address, as with `RATE_LIMIT` off, only the player's own limits hold. */
  ofPlayer(playerId: string, address: string | undefined): Quota {
    const own = (): Buckets => bucketsIn(this.players, playerId);
    return new Quota(own, () => this.poolAt(address), this.clock);
  }

  ofRoom(address: () => string | undefined): Quota {
    const own = new Buckets();
    return new Quota(
      () => own,
      () => this.poolAt(address()),
      this.clock,
    );
  }

  /** Forgets those who owe nothing. */
  prune(): void {
    for (const owners of [this.players, this.addresses])
      for (const [key, buckets] of owners)
        if (buckets.areFull(this.clock.now())) owners.delete(key);
  }

  private poolAt(address: string | undefined): Buckets | undefined {
    return address === undefined ? undefined : bucketsIn(this.addresses, address);
  }
}

function bucketsIn(owners: Map<string, Buckets>, key: string): Buckets {
  let buckets = owners.get(key);
  if (!buckets) owners.set(key, (buckets = new Buckets()));
  return buckets;
}
