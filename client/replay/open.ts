import { parseReplayJson, replaySchema, type Replay } from '../../shared/match/replay.ts';
import { MAX_REPLAY_BYTES } from '../../shared/protocol/limits.ts';
import { parseOrRefuse } from '../../shared/protocol/refusal.ts';
import type { GameCard, GameModule } from '../games/card.ts';
import { cardOf } from '../games/registry.ts';
import { SeekableReplay } from './seekable-replay.ts';

/** How long verifying may hold the page up at a time. */
const SLICE_MS = 40;

export interface OpenReplay {
  seekable: SeekableReplay;
  card: GameCard;
  module: GameModule;
}

export interface Watcher {
  signal: AbortSignal;
  /** With the share that has been verified. */
  onProgress: (share: number) => void;
}

/** Why something cannot be watched. The message, if there is one, is the detail. */
export class Unwatchable extends Error {
  constructor(
    readonly reason: 'too_large' | 'no_replay' | 'other_rules' | 'unverified',
    cause?: unknown,
  ) {
    super(cause instanceof Error ? cause.message : '');
  }
}

export async function openReplayFile(file: Blob, watcher: Watcher): Promise<OpenReplay> {
  if (file.size > MAX_REPLAY_BYTES) throw new Unwatchable('too_large');
  const content = await file
    .text()
    .then(parseReplayJson)
    .catch(() => undefined);
  return openReplay(content, watcher);
}

/** Loads the replay's game and runs it once through, which verifies it. */
export async function openReplay(content: unknown, watcher: Watcher): Promise<OpenReplay> {
  const replay = parseReplay(content);
  const card = cardOf(replay.game);
  const module = (await card?.load())?.default;
  const modes = (await module?.withSchemas())?.MODES ?? [];
  const hasRules = modes
    .flatMap(({ versions }) => versions)
    .some(({ mode, version }) => mode === replay.mode && version === replay.rulesVersion);
  if (!card || !module || !hasRules) throw new Unwatchable('other_rules');
  try {
    return {
      card,
      module,
      seekable: await inSlices(SeekableReplay.load(modes, replay), watcher),
    };
  } catch (error) {
    throw new Unwatchable('unverified', error);
  }
}

function parseReplay(content: unknown): Replay {
  if (!(content instanceof Object && 'format' in content && 'log' in content))
    throw new Unwatchable('no_replay');
  try {
    return parseOrRefuse(replaySchema, content, 'bad_replay');
  } catch (error) {
    throw new Unwatchable('unverified', error);
  }
}

async function inSlices(
  work: Generator<number, SeekableReplay>,
  watcher: Watcher,
): Promise<SeekableReplay> {
  let sliceStartMs = performance.now();
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - sliceStartMs < SLICE_MS) continue;
    watcher.onProgress(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    watcher.signal.throwIfAborted();
    sliceStartMs = performance.now();
  }
}
