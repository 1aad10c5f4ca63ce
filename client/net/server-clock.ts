const SAMPLES_KEPT = 9;
/** More than rounding and drift come to. */
const JUMP_MS = 100;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** What pings have shown of the server's clock. Medians, so that one stall changes nothing. */
export class ServerClock {
  /** Added to local time, gives the server's time when a message that is sent now arrives. */
  arrivalOffsetMs = 0;
  roundTripMs = 0;
  private samples: { offsetMs: number; roundTripMs: number }[] = [];

  get sampleCount(): number {
    return this.samples.length;
  }

  record(sentAtMs: number, serverMs: number, answeredAtMs: number): void {
    if (this.hasJumped(sentAtMs, serverMs, answeredAtMs)) this.forget();
    const sample = { offsetMs: serverMs - sentAtMs, roundTripMs: answeredAtMs - sentAtMs };
    this.samples = [...this.samples, sample].slice(-SAMPLES_KEPT);
    this.arrivalOffsetMs = median(this.samples.map(({ offsetMs }) => offsetMs));
    this.roundTripMs = median(this.samples.map(({ roundTripMs }) => roundTripMs));
  }

  /** For a new connection, which may be to a server whose clock has restarted. */
  forget(): void {
    this.samples = [];
  }

  /**
   * The local clock stops while a laptop sleeps. However slow a ping is, the server reads its clock
   * between the sending and the answer, so a reading outside that span is no stall.
   */
  private hasJumped(sentAtMs: number, serverMs: number, answeredAtMs: number): boolean {
    const latestMs = answeredAtMs + this.arrivalOffsetMs;
    const earliestMs = sentAtMs + this.arrivalOffsetMs - this.roundTripMs;
    return serverMs > latestMs + JUMP_MS || serverMs < earliestMs - JUMP_MS;
  }
}
