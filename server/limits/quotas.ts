import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Scheduler } from '../time/scheduler.ts';
import { budgetOf, type Budget, type Resource } from './costs.ts';
import { TokenBucket } from './token-bucket.ts';

/** A wait is at least this long, so that those who wait do not keep the thread awake. */
const MIN_WAIT_MS = 20;

/** One owner's buckets for one resource. Which of them count depends on who the owner is. */
class Account {
  readonly budget: Budget;
  readonly own: TokenBucket | undefined;
  /** These two are made when they are first needed. */
  light: TokenBucket | undefined;
  address: TokenBucket | undefined;

  constructor(resource: Resource, nowMs: number) {
    this.budget = budgetOf(resource);
    this.own = this.budget.own && new TokenBucket(this.budget.own, nowMs);
  }

  lightAt(nowMs: number): TokenBucket {
    return (this.light ??= new TokenBucket(this.budget.light, nowMs));
  }

  poolAt(nowMs: number): TokenBucket {
    return (this.address ??= new TokenBucket(this.budget.address, nowMs));
  }

  waitMs(nowMs: number, amount: number, pool: TokenBucket | undefined): number {
    let waitMs = this.own?.waitMs(nowMs) ?? 0;
    if (pool) {
      const isLight = this.lightAt(nowMs).waitMs(nowMs, 1 - amount) === 0;
      waitMs = Math.max(waitMs, pool.waitMs(nowMs, isLight ? this.budget.address.burst / 2 : 0));
    }
    return waitMs && Math.max(waitMs, MIN_WAIT_MS);
  }

  charge(nowMs: number, amount: number, pool: TokenBucket | undefined): void {
    this.own?.charge(nowMs, amount);
    if (!pool) return;
    pool.charge(nowMs, amount);
    this.lightAt(nowMs).charge(nowMs, amount, this.budget.light.burst);
  }
}

/** One owner's accounts, opened as they are first needed. */
class Accounts {
  /** Set when it owed nothing and was let go of. Whoever still holds it has to ask again. */
  isForgotten = false;
  private readonly opened = new Map<Resource, Account>();

  of(resource: Resource, nowMs: number): Account {
    let account = this.opened.get(resource);
    if (!account) this.opened.set(resource, (account = new Account(resource, nowMs)));
    return account;
  }

  areFull(nowMs: number): boolean {
    return [...this.opened.values()].every(({ own, light, address }) =>
      [own, light, address].every((bucket) => bucket?.isFull(nowMs) ?? true),
    );
  }
}

/** What one player or one room may still use, together with the others at their address. */
export class Quota {
  private own: Accounts;

  constructor(
    private readonly findOwn: () => Accounts,
    private readonly findShared: () => Accounts | undefined,
    private readonly clock: Scheduler,
  ) {
    this.own = findOwn();
  }

  /** 0 if the resource may be used now. A large amount never passes for light use. */
  waitMs(resource: Resource, amount = 1): number {
    const nowMs = this.clock.now();
    return this.account(resource, nowMs).waitMs(nowMs, amount, this.pool(resource, nowMs));
  }

  charge(resource: Resource, amount: number): void {
    const nowMs = this.clock.now();
    this.account(resource, nowMs).charge(nowMs, amount, this.pool(resource, nowMs));
  }

  /** Charges it, unless the resource is used up. */
  spend(resource: Resource, amount: number): boolean {
    if (amount === 0) return true;
    const nowMs = this.clock.now();
    const account = this.account(resource, nowMs);
    const pool = this.pool(resource, nowMs);
    if (account.waitMs(nowMs, amount, pool) > 0) return false;
    account.charge(nowMs, amount, pool);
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

  private account(resource: Resource, nowMs: number): Account {
    if (this.own.isForgotten) this.own = this.findOwn();
    return this.own.of(resource, nowMs);
  }

  private pool(resource: Resource, nowMs: number): TokenBucket | undefined {
    return this.findShared()?.of(resource, nowMs).poolAt(nowMs);
  }
}

/** Keeps what players and addresses have used, so that connecting again gives nothing back. */
export class Quotas {
  private readonly players = new Map<string, Accounts>();
  private readonly addresses = new Map<string, Accounts>();

  constructor(private readonly clock: Scheduler) {}

  /** Without an address, as with `RATE_LIMIT` off, only the player's own limits hold. */
  ofPlayer(playerId: string, address: string | undefined): Quota {
    const own = (): Accounts => accountsIn(this.players, playerId);
    return new Quota(own, () => this.poolAt(address), this.clock);
  }

  ofRoom(address: () => string | undefined): Quota {
    const own = new Accounts();
    return new Quota(
      () => own,
      () => this.poolAt(address()),
      this.clock,
    );
  }

  /** Forgets those who owe nothing. */
  prune(): void {
    for (const owners of [this.players, this.addresses]) {
      for (const [key, accounts] of owners) {
        accounts.isForgotten = accounts.areFull(this.clock.now());
        if (accounts.isForgotten) owners.delete(key);
      }
    }
  }

  private poolAt(address: string | undefined): Accounts | undefined {
    return address === undefined ? undefined : accountsIn(this.addresses, address);
  }
}

function accountsIn(owners: Map<string, Accounts>, key: string): Accounts {
  let accounts = owners.get(key);
  if (!accounts) owners.set(key, (accounts = new Accounts()));
  return accounts;
}
