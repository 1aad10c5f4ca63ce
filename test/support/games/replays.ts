import { readFileSync } from 'node:fs';
import { Reel } from '../../../client/replay/reel.ts';
import { GAMES } from '../../../shared/games/registry.ts';

export function recordedReplay({ id, mode, rulesVersion }) {
  const file = new URL(`../../fixtures/replays/${id}-${mode}-${rulesVersion}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function loadReel(replay) {
  const loading = Reel.load(GAMES, replay);
  let step = loading.next();
  while (!step.done) step = loading.next();
  return step.value;
}
