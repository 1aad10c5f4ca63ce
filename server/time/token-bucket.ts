/** So many a second, saved up to a burst. */
export class TokenBucket {
  private left: number;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    private countedAtMs: number,
  ) {
    this.left = burst;
  }

  /** Says whether there was one to spend. */
  spend(nowMs: number): boolean {
    const earned = ((nowMs - this.countedAtMs) * this.perSecond) / 1000;
    this.left = Math.min(this.burst, this.left + earned);
    this.countedAtMs = nowMs;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
