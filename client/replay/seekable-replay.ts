import type { Entry } from '../../shared/match/log.ts';
import { Match } from '../../shared/match/match.ts';
import { MatchLog } from '../../shared/match/match-log.ts';
import type { Mode } from '../../shared/match/mode.ts';
import { confirmResult, parseRecording, type Replay } from '../../shared/match/replay.ts';
import { NEVER, TICKS_PER_SECOND } from '../../shared/match/time.ts';

const MIN_KEYFRAME_GAP_TICKS = 2 * TICKS_PER_SECOND;
/** Bounds the memory: the keyframes of a longer match lie further apart. */
const MAX_KEYFRAMES = 300;

/** A match part of the way through a log. */
interface Frame {
  match: Match;
  entriesRun: number;
}

/**
 * A verified replay that can seek to any tick. Rules only run forward, so the run that verifies
 * it leaves keyframes, which are copies of the match; seeking runs on from the nearest of them.
 */
export class SeekableReplay {
  private readonly gapTicks: number;
  private readonly keyframes: Frame[] = [];
  private frame: Frame;

  private constructor(
    readonly replay: Replay,
    private readonly log: readonly Entry[],
    match: Match,
  ) {
    this.gapTicks = Math.max(MIN_KEYFRAME_GAP_TICKS, Math.ceil(replay.ticks / MAX_KEYFRAMES));
    this.frame = { match, entriesRun: 0 };
  }

  /** Yields the share that is done, so that a page can stay alive. Refuses as `verifyReplay` does. */
  static *load(modes: Mode[], replay: Replay): Generator<number, SeekableReplay> {
    const { rules, header, log } = parseRecording(modes, replay, replay.log);
    const seekable = new SeekableReplay(replay, log, new Match(rules, header));
    for (let tick = 0; tick <= replay.ticks && !seekable.match.over; tick += seekable.gapTicks) {
      seekable.runTo(tick);
      seekable.keyframes.push(copyOf(seekable.frame));
      yield tick / replay.ticks;
    }
    seekable.runTo(NEVER);
    confirmResult(replay, seekable.match);
    return seekable;
  }

  /** As of the tick last sought. Seeking may replace it. */
  get match(): Match {
    return this.frame.match;
  }

  seek(tick: number): void {
    const keyframe = this.keyframes[Math.floor(tick / this.gapTicks)];
    const isOnTheWay = this.match.tick <= tick && tick - this.match.tick < this.gapTicks;
    if (!isOnTheWay) this.frame = copyOf(keyframe);
    this.runTo(tick);
  }

  private runTo(tick: number): void {
    const { frame, log } = this;
    while (frame.entriesRun < log.length && log[frame.entriesRun][0] <= tick)
      frame.match.append(log[frame.entriesRun++]);
    frame.match.runTo(tick);
  }
}

/** What never changes is shared, and the match's own log, which the rules never read, is left out. */
function copyOf(frame: Frame): Frame {
  const { rules, header, log } = frame.match;
  const shared = [rules, header, header.ghost].map((part) => [part, part] as const);
  return deepCopy(frame, new Map<unknown, unknown>([...shared, [log, new MatchLog()]]));
}

/**
 * Like `structuredClone`, but instances keep their class, and what is frozen is shared with all that
 * it holds. `copies` says what stands for an object in the copy: it may name some beforehand, and it
 * keeps what was one object from becoming two.
 */
function deepCopy<Value>(value: Value, copies: Map<unknown, unknown>): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  if (ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map) {
    copies.set(value, structuredClone(value));
  } else if (Array.isArray(value)) {
    copies.set(
      value,
      value.map((item: unknown) => deepCopy(item, copies)),
    );
  } else {
    const copy = Object.create(Object.getPrototypeOf(value) as object) as typeof value;
    // Known before its fields are copied, since one of them may lead back to it.
    copies.set(value, copy);
    for (const key in value) copy[key] = deepCopy(value[key], copies);
  }
  return copies.get(value) as Value;
}
