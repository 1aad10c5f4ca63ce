import {
  tetrisMarathon,
  tetrisSprint,
  tetrisUltra,
} from '../../../../shared/games/tetris/modes.ts';
import { standingsOf } from '../../../support/games/matches.ts';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../shared/range.ts';
import { pieceAt, stackOf, TetrisSeat } from '../../../support/games/tetris-player.ts';

const marathon = (startLevel = 1) => TetrisSeat.alone(tetrisMarathon, { startLevel });
const tower = (row, height) => Array(height).fill(row).join('\n');
const SINGLE = `
  #.........
  ######iiii`;

describe('pieces', () => {
  it('come in shuffled bags of seven, five of them on show, alike for every seat', () => {
    const dealt = TetrisSeat.together(tetrisUltra, 2).map((seat) =>
      range(70).map(() => {
        const { piece, next } = seat.set({ stack: stackOf([]) }).json;
        const after = seat.do('hardDrop').json;
        expect([after.piece.kind, ...after.next.slice(0, 4)]).toEqual(next);
        return piece.kind;
      }),
    );
    const bags = range(10).map((bag) => dealt[0].slice(7 * bag, 7 * bag + 7));
    expect(bags.map((bag) => new Set(bag).size)).toEqual(Array(10).fill(7));
    expect(new Set(bags.map(String)).size).toBeGreaterThan(8);
    expect(dealt[1]).toEqual(dealt[0]);
  });

  it.each([
    ['I', '3,0 4,0 5,0 6,0', '3,-1 4,-1 5,-1 6,-1'],
    ['T', '3,0 4,-1 4,0 5,0', '3,-1 4,-1 4,-2 5,-1'],
    ['O', '4,-1 4,0 5,-1 5,0', '4,-1 4,-2 5,-1 5,-2'],
  ])('%s appears above the field, and falls a row if there is room', (kind, free, blocked) => {
    expect(marathon().set({ queue: kind }).do('hold').cells).toBe(free);
    expect(marathon().draw(tower('....#.....', 20)).set({ queue: kind }).do('hold').cells).toBe(
      blocked,
    );
  });

  it('can be held once each, and come back unturned', () => {
    const game = marathon().give('T').set({ queue: 'IOS' });
    expect(game.do('cw', 'hold', 'hold').json).toMatchObject({ hold: 'T', piece: { kind: 'I' } });
    expect(game.do('hardDrop', 'hold').json).toMatchObject({ hold: 'O', placed: 1 });
    expect([game.cells, game.json.next[0]]).toEqual(['3,0 4,-1 4,0 5,0', 'S']);
  });
});

describe('turns', () => {
  const cases = readFileSync(new URL('../../../fixtures/srs-cases.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  it('agree with all 336 recorded cases of the Super Rotation System', () => {
    expect(cases).toHaveLength(336);
    for (const { rows, piece, state, cells, turn, result } of cases) {
      const game = marathon().set({
        stack: stackOf(rows),
        piece: pieceAt(piece, cells, ['0R2L'.indexOf(state)]),
      });
      expect([game.do(turn).cells, game.board.spin]).toEqual([
        (result?.cells ?? cells).map(String).sort().join(' '),
        result?.spin ?? 'none',
      ]);
    }
  });

  it.each([
    ['in place', '....t.....\n...ttt....\n..........', '3,18 4,18 4,19 5,18'],
    ['up from the floor', '....t.....\n...ttt....', '3,18 4,18 4,19 5,18'],
    ['off the left wall', 't.........\ntt........\nt.........', '0,18 1,17 1,18 1,19'],
    ['off the right wall', '.........t\n........tt\n.........t', '8,17 8,18 8,19 9,18'],
    ['an I up from the floor', '...iiii...', '3,19 4,19 5,19 6,19'],
  ])('a half turn goes %s', (_, board, cells) => {
    const game = marathon().draw(board);
    const { turns } = game.board.piece;
    expect([game.do('flip').cells, game.board.piece.turns]).toEqual([cells, (turns + 2) % 4]);
  });
});

describe('gravity', () => {
  const ROW_MS = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];

  it.each(ROW_MS.map((ms, index) => [index + 1, ms]))(
    'at level %i takes %i ms a row',
    (level, ms) => {
      const game = marathon(level);
      const ticks = range(Math.ceil((18 * 3 * ms) / 50));
      expect(ticks.map((tick) => game.wait(tick && 1).board.piece.y + 1)).toEqual(
        ticks.map((tick) => Math.floor((50 * tick) / (3 * ms))),
      );
    },
  );
});

describe('lock delay', () => {
  /** Does one action every `gap` ticks until the piece locks, and counts them. */
  function actionsUntilLock(game, actions, gap) {
    let count = 0;
    while (game.wait(gap - 1).json.placed === 0 && count < 200)
      game.do(actions[count++ % actions.length]);
    return count;
  }

  it('is 30 ticks on the ground, which a blocked move does not restart', () => {
    const game = marathon().give('O').do('leftWall', 'sonicDrop');
    expect(game.wait(20).do('left', 'softDrop').wait(8).json.placed).toBe(0);
    expect(game.wait(1).json.placed).toBe(1);
  });

  it.each([
    ['wiggled on the floor', '....oo....\n....oo....', ['left', 'right']],
    ['wiggled over a gap', '....oo....\n....oo....\n#####..###', ['right', 'left']],
    ['turned at a wall', 't.........\ntt........\nt.........', ['cw', 'ccw']],
  ])('restarts 15 times for a piece that is %s', (_, board, actions) => {
    const game = marathon().draw(board).set({ lowestRow: 19, lockTick: 30 });
    const count = actionsUntilLock(game, actions, 20);
    // After the fifteenth there is time for one delay, and for one row of falling.
    expect(count).toBeGreaterThan(15);
    expect(count).toBeLessThanOrEqual(15 + Math.ceil((30 + 60) / 20));
  });

  it('runs out 30 ticks after the fifteenth move, whatever follows', () => {
    const game = marathon().give('O').do('sonicDrop');
    for (const move of range(15 + 29)) game.do(move % 2 ? 'left' : 'right');
    expect(game.json.placed).toBe(0);
    expect(game.do('left').json.placed).toBe(1);
  });

  it('is refilled by a new lowest row', () => {
    const game = marathon().draw('.....#####').give('O').do('sonicDrop');
    for (const move of range(14)) game.do(move % 2 ? 'left' : 'right');
    game.do('leftWall', 'sonicDrop');
    expect(actionsUntilLock(game, ['right', 'left'], 20)).toBe(16);
  });

  it('cannot be dodged by stepping on and off a ledge within one tick', () => {
    const game = marathon().draw('#####.....').give('O').do('sonicDrop', 'right');
    for (const _ of range(300)) if (game.json.placed === 0) game.do('left', 'right');
    expect(game.json.placed).toBe(1);
  });
});

describe('topping out', () => {
  it('comes when a new piece overlaps the stack', () => {
    const game = marathon().draw(`oo..#.....\noo..#.....\n${tower('....#.....', 19)}`);
    expect([game.do('hardDrop').json.alive, game.match.over]).toEqual([false, true]);
  });

  it.each([
    [19, true],
    [20, false],
  ])('after a lock on a tower of %i leaves alive %s', (height, alive) => {
    const game = marathon().draw(`oo........\noo........\n${tower('#.........', height)}`);
    expect(game.do('hardDrop').json.alive).toBe(alive);
  });
});

describe('modes', () => {
  const clearLines = (game, count) => range(count).forEach(() => game.draw(SINGLE).do('hardDrop'));

  it('marathon rises a level every 10 lines and ends at 150', () => {
    const game = marathon();
    for (const level of range(15)) {
      clearLines(game, 9);
      expect([game.json.level, game.match.over]).toEqual([level + 1, false]);
      clearLines(game, 1);
    }
    expect(game.json).toMatchObject({ lines: 150, level: 15, alive: true });
    expect([game.match.over, standingsOf(game.match)[0].board]).toEqual([true, 'tetris-marathon']);
  });

  it('marathon from a higher level is unranked', () => {
    const game = marathon(5);
    clearLines(game, 10);
    expect([game.json.level, standingsOf(game.match)[0].unranked]).toEqual([6, 'no_board']);
  });

  it('a sprint’s splits include its pauses so far, and the last is its time', () => {
    const [ann] = TetrisSeat.together(tetrisSprint, 1);
    clearLines(ann, 20);
    ann.match.append([ann.match.tick + 1, 0, 'pause']);
    ann.match.append([ann.match.tick + 1, 0, 'resume', 9000]);
    clearLines(ann, 20);
    expect(ann.board.splitsMs.map((ms) => ms > 9000)).toEqual([false, false, true, true]);
    expect(ann.board.splitsMs[3]).toBe(standingsOf(ann.match)[0].score);
  });

  it('sprint is the time to 40 lines, with a split every 10, and the rest go by lines', () => {
    const [ann, bob, cat] = TetrisSeat.together(tetrisSprint, 3);
    clearLines(cat, 2);
    clearLines(ann, 40);
    expect([ann.board.splitsMs, ann.json.level]).toEqual([[200, 367, 533, 700], 1]);
    bob.wait(3600);
    expect(standingsOf(bob.match).map(({ seat, score }) => [seat, score])).toEqual([
      [0, 700],
      [2, null],
      [1, null],
    ]);
    expect(bob.match.over).toBe(true);
  });

  it('ultra ends after two minutes, and its points stand', () => {
    const game = TetrisSeat.alone(tetrisUltra);
    clearLines(game, 1);
    expect(game.wait(7198).match.over).toBe(false);
    expect(game.wait(1).match.over).toBe(true);
    expect(standingsOf(game.match)[0]).toMatchObject({ score: 100, board: 'tetris-ultra' });
  });
});
