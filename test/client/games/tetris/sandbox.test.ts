import { expect, it } from 'vitest';
import { practicePath } from '../../../../client/games/tetris/practice/position.ts';
import { positionSchema, Sandbox } from '../../../../client/games/tetris/practice/sandbox.ts';
import { tetrisDig } from '../../../../shared/games/tetris/modes.ts';
import { range } from '../../../../shared/range.ts';
import { playWithBots } from '../../../support/games/bots.ts';
import { randomFrom, startMatch } from '../../../support/games/matches.ts';

const sandboxOf = (position = {}) =>
  new Sandbox(positionSchema.parse(position), randomFrom('sandbox'));
const seenOf = ({ stack, piece, hold, mayHold, queue }) => [
  stack,
  piece?.kind,
  hold,
  mayHold,
  queue.slice(0, 14),
];

it('lets nothing fall or lock until gravity is chosen', () => {
  const sandbox = sandboxOf();
  sandbox.play('sonicDrop');
  sandbox.pass(100_000);
  expect(sandbox.board.placed).toBe(0);
  sandbox.gravity = 1;
  sandbox.pass(31);
  expect(sandbox.board.placed).toBe(1);
});

it('undoes and redoes piece by piece, through a top-out, with the same pieces to come', () => {
  const sandbox = sandboxOf();
  const seen = [seenOf(sandbox.board)];
  while (sandbox.board.alive) {
    if (seen.length % 3 === 0) sandbox.play('hold');
    sandbox.play('hardDrop');
    seen.push(seenOf(sandbox.board));
  }
  const after = (act) => range(seen.length - 1).map(() => (act(), seenOf(sandbox.board)));
  expect(after(() => sandbox.undo())).toEqual(seen.slice(0, -1).reverse());
  expect(after(() => sandbox.redo())).toEqual(seen.slice(1));
  sandbox.rewind();
  sandbox.play('hardDrop');
  expect([seenOf(sandbox.board), sandbox.mayRedo]).toEqual([seen[1], false]);
});

it.each([
  ['a hold', (sandbox) => sandbox.play('hold')],
  ['emptying the board', (sandbox) => sandbox.clear()],
])('undoes %s, and nothing before it', (_, change) => {
  const sandbox = sandboxOf();
  sandbox.play('hardDrop');
  const before = seenOf(sandbox.board);
  change(sandbox);
  expect(seenOf(sandbox.board)).not.toEqual(before);
  sandbox.undo();
  expect(seenOf(sandbox.board)).toEqual(before);
});

it('opens on any moment of a match', () => {
  const match = startMatch(tetrisDig);
  for (const tick of range(12).map((step) => step * 37)) {
    const [board] = playWithBots(match, ['hard'], tick).state.boards;
    const query = new URLSearchParams(practicePath(false, board).split('?')[1]);
    expect(seenOf(sandboxOf(Object.fromEntries(query)).board)).toEqual(seenOf(board));
  }
});

it.each([
  { rows: 'GGGGGGGGGG' },
  { rows: 'G..' },
  { rows: '..........-'.repeat(41) },
  { next: 'X' },
])('refuses the position %o', (position) =>
  expect(positionSchema.safeParse(position).success).toBe(false),
);
