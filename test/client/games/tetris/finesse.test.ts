import { describe, expect, it } from 'vitest';
import { leastPresses } from '../../../../client/games/tetris/finesse.ts';
import { positionSchema, Sandbox } from '../../../../client/games/tetris/practice/sandbox.ts';
import { PressCounter } from '../../../../client/games/tetris/press-counter.ts';
import { cellsOf, KINDS } from '../../../../shared/games/tetris/piece.ts';
import { act } from '../../../../shared/games/tetris/play.ts';
import { slid } from '../../../../shared/games/tetris/stack.ts';
import { randomFrom } from '../../../support/games/matches.ts';

const sandboxOf = (position) => new Sandbox(positionSchema.parse(position), randomFrom('finesse'));

/** Plays every sequence of up to five presses through the engine itself. */
function bruteForce({ rules, board: start }, presses) {
  const least = new Map();
  const visit = (board, count) => {
    const landed = slid(board.stack, board.piece, 0, 1);
    const cells = cellsOf(landed).sort().join(' ');
    if (count < (least.get(cells)?.count ?? Infinity)) least.set(cells, { landed, count });
    for (const press of count < 5 ? presses : []) {
      const next = { ...board };
      act(rules, next, press, 0);
      visit(next, count + 1);
    }
  };
  visit(start, 0);
  return [...least.values()];
}

describe.each([
  ['modern', {}, false],
  ['modern with half turns', {}, true],
  ['classic', { classic: '1' }, false],
])('the least presses in %s', (_, position, mayFlip) => {
  it.each(KINDS)('agree with brute force for %s in every column and turn', (kind) => {
    const sandbox = sandboxOf({ ...position, next: kind });
    const presses = [
      'left',
      'right',
      'leftWall',
      'rightWall',
      'cw',
      'ccw',
      ...(mayFlip ? ['flip'] : []),
    ];
    const found = bruteForce(sandbox, presses);
    expect(found).toHaveLength({ O: 9, I: 17, S: 17, Z: 17 }[kind] ?? 34);
    const { rules, board } = sandbox;
    expect(
      found.map(({ landed }) => leastPresses(rules, board.stack, landed, mayFlip).length),
    ).toEqual(found.map(({ count }) => count));
  });
});

describe('a finesse fault', () => {
  /** A `…Wall` is a key that is held. */
  function countFor(position, ...actions) {
    const [sandbox, count] = [sandboxOf(position), new PressCounter()];
    for (const action of actions) {
      count.press(action.replace('Wall', '').replace('sonic', 'soft'), sandbox);
      sandbox.play(action);
      count.follow(sandbox);
    }
    return { count, sandbox };
  }
  const ROOF = { rows: 'GGG.......-..........-GGGGGGGGG.', next: 'I' };

  it.each([
    ['taps to the wall', { next: 'T' }, ['left', 'left', 'left'], ['leftWall']],
    ['three turns for one', { next: 'T' }, ['cw', 'cw', 'cw'], ['ccw']],
    ['a turn of the square', { next: 'O' }, ['cw'], []],
    [
      'two turns, from someone who has just used a half turn',
      { next: 'TT' },
      ['flip', 'hardDrop', 'cw', 'cw'],
      ['flip'],
    ],
  ])('is counted for %s', (_, position, actions, better) => {
    expect(countFor(position, ...actions, 'hardDrop').count).toMatchObject({ faults: 1, better });
  });

  it.each([
    ['the shortest way', { next: 'T' }, ['leftWall', 'right']],
    ['two turns, from someone without a half turn', { next: 'T' }, ['cw', 'cw']],
    ['presses before a hold', { next: 'TO' }, ['left', 'right', 'hold']],
    ['a tuck', ROOF, ['sonicDrop', 'left', 'left', 'left']],
    ['a soft drop', { next: 'T' }, ['softDrop', 'softDrop']],
  ])('is not counted for %s', (_, position, actions) => {
    const { count, sandbox } = countFor(position, ...actions, 'hardDrop');
    expect([count.faults, sandbox.board.placed]).toEqual([0, 1]);
  });

  it('is counted for a piece that locks by itself', () => {
    const { count, sandbox } = countFor({ next: 'T' }, 'left', 'right');
    sandbox.gravity = 15;
    while (sandbox.board.placed === 0) {
      sandbox.pass(1);
      count.follow(sandbox);
    }
    expect(count.faults).toBe(1);
  });
});
