import { NEVER } from '../../../shared/match/time.ts';

const SLOW_MS = 400;
/** The bundled client pings every 5 s, so a longer silence than this is a stall. */
const SHOWN_FOR_MS = 7000;

/** What one connection's messages show: how well it keeps up, and whether anyone is looking. */
export class Lag {
  private isHidden = false;
  private lastCommandMs = -NEVER;
  private reportedMs: number | undefined;
  /** Until when a late input counts against it. */
  private slowUntilMs = 0;

  constructor(private heardAtMs: number) {}

  /** As the bundled client last reported it. */
  get roundTripMs(): number | undefined {
    return this.reportedMs;
  }

  /** When it last sent anything but play or a ping. */
  get actedAtMs(): number {
    return this.lastCommandMs;
  }

  /** When `isLagging` can change without a message. */
  get changesAtMs(): number[] {
    return [this.slowUntilMs, this.silentFromMs];
  }

  isLagging(nowMs: number): boolean {
    const isSlow = (this.reportedMs ?? 0) > SLOW_MS || nowMs < this.slowUntilMs;
    return isSlow || nowMs >= this.silentFromMs;
  }

  isLooking(nowMs: number): boolean {
    return !this.isHidden && nowMs < this.silentFromMs;
  }

  noteCommand(nowMs: number): void {
    this.lastCommandMs = nowMs;
  }

  noteMessage(nowMs: number): void {
    this.heardAtMs = nowMs;
  }

  /** Says whether the room has to look at this connection anew. */
  notePing({ roundTripMs, hidden = false }: { roundTripMs?: number; hidden?: boolean }): boolean {
    const isFirstReport = this.reportedMs === undefined && roundTripMs !== undefined;
    const wasHidden = this.isHidden;
    [this.reportedMs, this.isHidden] = [roundTripMs, hidden];
    return isFirstReport || hidden !== wasHidden;
  }

  noteInput(lateMs: number, nowMs: number): void {
    if (lateMs > SLOW_MS) this.slowUntilMs = nowMs + SHOWN_FOR_MS;
  }

  /** A ping that reports a round trip promises another soon. A script or a resting page may stay silent. */
  private get silentFromMs(): number {
    return this.reportedMs === undefined ? NEVER : this.heardAtMs + SHOWN_FOR_MS;
  }
}
