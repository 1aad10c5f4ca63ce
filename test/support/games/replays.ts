import { readFileSync } from 'node:fs';
import { SeekableReplay } from '../../../client/replay/seekable-replay.ts';
import { MODES } from '../../../shared/games/registry.ts';

export function recordedReplay({ game, name }, version = 1) {
  const file = new URL(`../../fixtures/replays/${game}-${name}-${version}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function loadSeekable(replay, modes = MODES) {
  const loading = SeekableReplay.load(modes, replay);
  let step = loading.next();
  while (!step.done) step = loading.next();
  return step.value;
}
