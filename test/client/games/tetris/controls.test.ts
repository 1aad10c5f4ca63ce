import { beforeEach, describe, expect, it } from 'vitest';
import { bindings } from '../../../../client/games/tetris/commands.ts';
import { moveControls } from '../../../../client/games/tetris/controls.ts';
import { setHandling } from '../../../../client/games/tetris/handling.ts';
import { Bindings } from '../../../../client/input/bindings.ts';
import { HeldControls } from '../../../../client/input/held-controls.ts';
import { newBoard } from '../../../../shared/games/tetris/board.ts';
import { MODERN } from '../../../../shared/games/tetris/rulesets.ts';
import { act, advance } from '../../../../shared/games/tetris/play.ts';

/** Holds each `[move, fromMs, toMs]` on a board of O pieces, and returns what was sent. */
function played(holds, framesPerSecond) {
  const board = { ...newBoard(MODERN, 0), queue: 'OOOO' };
  advance(MODERN, board, 0);
  const [held, sent] = [new HeldControls(), []];
  const moves = moveControls({
    look: () => ({ rules: MODERN, board }),
    play(action) {
      sent.push(action);
      act(MODERN, board, action, 1);
    },
  });
  const events = holds
    .flatMap(([move, fromMs, toMs]) => [
      [fromMs, () => held.press(move, moves[move], fromMs)],
      [toMs, () => held.release(move, toMs)],
    ])
    .sort((a, b) => a[0] - b[0]);
  for (let nowMs = 0; events.length > 0; nowMs += 1000 / framesPerSecond) {
    while (events[0]?.[0] <= nowMs) events.shift()[1]();
    held.repeatUntil(nowMs);
  }
  return sent.join(' ');
}

describe.each([30, 60, 144, 240])('at %i frames a second', (rate) => {
  beforeEach(() => {
    setHandling('dasMs', 95);
    setHandling('arrMs', 0);
    setHandling('softDropFactor', 20);
  });

  it('a tap shorter than DAS moves one cell, and a longer one reaches the wall at ARR 0', () => {
    expect(played([['left', 10, 90]], rate)).toBe('left');
    expect(played([['left', 10, 106]], rate)).toBe('left leftWall');
  });

  it('DAS stays charged across pieces, and a blocked piece sends nothing', () => {
    const holds = [
      ['right', 0, 900],
      ['hardDrop', 200, 201],
      ['hardDrop', 202, 203],
    ];
    expect(played(holds, rate)).toBe('right rightWall hardDrop rightWall hardDrop rightWall');
  });

  it('the newer direction wins, and the older one is still charged afterwards', () => {
    const holds = [
      ['left', 0, 600],
      ['right', 200, 400],
    ];
    expect(played(holds, rate)).toBe('left leftWall right rightWall leftWall');
  });

  it('sideways repeats and soft drops come in the order of their times', () => {
    setHandling('arrMs', 20);
    const holds = [
      ['left', 0, 140],
      ['softDrop', 5, 160],
    ];
    expect(played(holds, rate)).toBe('left softDrop softDrop left softDrop left left softDrop');
  });

  it('an instant soft drop goes on to the next piece without locking either', () => {
    setHandling('softDropFactor', 41);
    const holds = [
      ['softDrop', 0, 500],
      ['hardDrop', 200, 250],
    ];
    expect(played(holds, rate)).toBe('sonicDrop hardDrop sonicDrop');
  });
});

it('a rebound key leaves its old command, is remembered, and can be reset', () => {
  bindings.bind('hold', 'Space');
  bindings.unbind('KeyA');
  const commands = bindings.names.map((name) => [name, { usualKeys: ['usual'] }]);
  const later = new Bindings('tetris.keys', Object.fromEntries(commands));
  expect(['hardDrop', 'flip', 'left'].map((command) => later.keysOf(command))).toEqual([
    ['Gamepad12'],
    ['Gamepad3'],
    ['usual'],
  ]);
  expect(later.keysOf('hold')).toContain('Space');
  bindings.reset();
  expect(bindings.keysOf('hardDrop')).toContain('Space');
});
