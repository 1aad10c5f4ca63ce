import { isMuted } from './mute.ts';

/** Making one is slow, so every match on this page uses the same. */
let audio: AudioContext | undefined;
let isWanted = false;
let isUnlocked = false;

/**
 * Safari lets sound begin only during a tap or a key. The one that starts a match comes before the
 * match is on the page, so these are heard from the start.
 */
export function unlockAudio(): void {
  for (const type of ['keydown', 'click', 'touchend']) {
    window.addEventListener(type, () => {
      if (isWanted || !isUnlocked) wake();
    });
  }
}

/** A running context keeps the device's sound hardware awake, so it rests between matches. */
export function wantAudio(wanted: boolean): void {
  isWanted = wanted;
  if (wanted) wake();
  else void audio?.suspend();
}

/** What is scheduled on a suspended context would all sound at once, much later. */
export function runningAudio(): AudioContext | undefined {
  return audio?.state === 'running' && !isMuted() ? audio : undefined;
}

function wake(): void {
  if (isMuted()) return;
  audio ??= new AudioContext();
  void audio.resume().then(() => {
    isUnlocked = true;
    if (!isWanted) void audio?.suspend();
  });
}
