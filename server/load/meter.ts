import { createHistogram } from 'node:perf_hooks';

/** What a crowd of bots has sent and received since the last `reset`. */
export class Meter {
  inputs = 0;
  frames = 0;
  /** With their WebSocket headers. */
  bytes = 0;
  readonly problems = new Map<string, number>();

  private readonly latenessMicros = createHistogram();

  reset(): void {
    this.inputs = this.frames = this.bytes = 0;
    this.latenessMicros.reset();
  }

  noteFrame(length: number): void {
    this.frames++;
    this.bytes += length + (length < 126 ? 2 : length < 65_536 ? 4 : 10);
  }

  noteLateness(lateMs: number): void {
    this.latenessMicros.record(Math.max(1, Math.round(lateMs * 1000)));
  }

  noteProblem(message: string): void {
    const kind = message.replace(/\d+/g, 'N');
    this.problems.set(kind, (this.problems.get(kind) ?? 0) + 1);
  }

  latenessMs(percentile: number): number {
    return this.latenessMicros.percentile(percentile) / 1000;
  }
}
