import { NEVER } from '../../../shared/match/time.ts';
import type { Alarm, Scheduler } from '../../time/scheduler.ts';

const SILENCE_MS = 500;
/** A busy server runs its timers before it reads its sockets, so it listens once more. */
const LAST_CHANCE_MS = 50;
/** A slow device stalls while it first draws a board, and that must not cost its player a pause. */
const STEADY_BEATS = 8;

/** Notices when heartbeats stop. Whoever sends none may stay silent for as long as they like. */
export class HeartbeatWatch {
  private readonly alarm: Alarm;
  private heardAtMs = NEVER;
  private isOverdue = false;
  private beats = 0;

  constructor(
    private readonly scheduler: Scheduler,
    onSilence: () => void,
  ) {
    this.alarm = scheduler.alarm(() => {
      const [nowMs, dueMs] = [scheduler.now(), this.heardAtMs + SILENCE_MS];
      if (this.isOverdue) {
        const wasSteady = this.beats >= STEADY_BEATS;
        this.stop();
        if (wasSteady) onSilence();
        return;
      }
      this.isOverdue = nowMs >= dueMs;
      this.alarm.set(this.isOverdue ? nowMs + LAST_CHANCE_MS : dueMs);
    });
  }

  beat(): void {
    const nowMs = this.scheduler.now();
    if (this.heardAtMs === NEVER) this.alarm.set(nowMs + SILENCE_MS);
    [this.heardAtMs, this.isOverdue] = [nowMs, false];
    this.beats++;
  }

  stop(): void {
    [this.heardAtMs, this.isOverdue, this.beats] = [NEVER, false, 0];
    this.alarm.set(NEVER);
  }
}
