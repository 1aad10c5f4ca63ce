export interface Rate {
  perSecond: number;
  burst: number;
}

/** So many a second, saved up to a burst. It can go into debt, for a cost that is known only afterwards. */
export class TokenBucket {
  private balance: number;

  constructor(
    private readonly rate: Rate,
    private countedAtMs: number,
  ) {
    this.balance = rate.burst;
  }

  /** How long it takes until there is a token, if it may be overdrawn by so many. */
  waitMs(nowMs: number, overdraft = 0): number {
    this.refill(nowMs);
    return (Math.max(0, 1 - overdraft - this.balance) * 1000) / this.rate.perSecond;
  }

  charge(nowMs: number, amount: number, maxDebt = Infinity): void {
    this.refill(nowMs);
    this.balance = Math.max(-maxDebt, this.balance - amount);
  }

  /** Says whether there was one to spend. */
  spend(nowMs: number): boolean {
    if (this.waitMs(nowMs) > 0) return false;
    this.balance--;
    return true;
  }

  isFull(nowMs: number): boolean {
    this.refill(nowMs);
    return this.balance === this.rate.burst;
  }

  private refill(nowMs: number): void {
    const earned = ((nowMs - this.countedAtMs) * this.rate.perSecond) / 1000;
    this.balance = Math.min(this.rate.burst, this.balance + earned);
    this.countedAtMs = nowMs;
  }
}
