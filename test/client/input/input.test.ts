import { describe, expect, it } from 'vitest';
import { HeldControls } from '../../../client/input/held-controls.ts';
import { keyLabel, learnKeyLabel } from '../../../client/input/key-labels.ts';

/** Plays `[ms, 'press' | 'release', name]` events between frames, and returns what was done. */
function played(events, framesPerSecond = 60, delayMs = 167) {
  const [held, done, queue] = [new HeldControls(), [], [...events]];
  const control = (name) => ({
    keys: [],
    act: () => done.push(name),
    repeat: { delayMs, everyMs: 33 },
    axis: 'x',
  });
  for (let nowMs = 0; nowMs < 1500; nowMs += 1000 / framesPerSecond) {
    while (queue[0]?.[0] <= nowMs) {
      const [atMs, what, name] = queue.shift();
      if (what === 'press') held.press(name, control(name), atMs);
      else if (what === 'release') held.release(name, atMs);
      else held.releaseAll();
    }
    held.repeatUntil(nowMs);
  }
  return done.join('');
}

describe.each([30, 60, 144, 240])('at %i frames a second', (rate) => {
  it('a tap shorter than the delay acts once', () => {
    expect(
      played(
        [
          [10, 'press', 'L'],
          [90, 'release', 'L'],
        ],
        rate,
        95,
      ),
    ).toBe('L');
  });

  it('the newer of two held directions wins, and the older goes on afterwards', () => {
    const events = [
      [0, 'press', 'L'],
      [240, 'press', 'R'],
      [450, 'release', 'R'],
      [520, 'release', 'L'],
    ];
    expect(played(events, rate)).toBe('LLLLRRRLL');
  });
});

it('counts every key as released when the window loses the focus', () => {
  expect(
    played([
      [0, 'press', 'L'],
      [100, 'blur'],
    ]),
  ).toBe('L');
});

it('labels a key by what this keyboard prints on it', () => {
  expect(keyLabel('KeyZ')).toBe('Z');
  learnKeyLabel({ code: 'KeyZ', key: 'y' });
  learnKeyLabel({ code: 'KeyZ', key: 'Process' });
  expect(keyLabel('KeyZ')).toBe('Y');
});
