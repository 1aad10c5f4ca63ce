import { describe, expect, it } from 'vitest';
import { tetrisClassic } from '../../../../shared/games/tetris/modes.ts';
import { KINDS, spawned } from '../../../../shared/games/tetris/piece.ts';
import { emptyStack } from '../../../../shared/games/tetris/stack.ts';
import { range } from '../../../../shared/range.ts';
import { jsonView, picture, playNow, startMatch } from '../../../support/games/matches.ts';

/** A classic game with a chosen piece in play, above the given bottom rows. */
function tetrisGame(kind, bottom = '', changes = {}) {
  const match = startMatch(tetrisClassic);
  const [board] = match.state.boards;
  const rows = bottom ? picture(bottom) : [];
  Object.assign(board, {
    piece: spawned(kind),
    stack: [...emptyStack().slice(rows.length), ...rows],
    ...changes,
  });
  return {
    match,
    get json() {
      return jsonView(match).boards[0];
    },
    get cells() {
      return this.json.piece.cells.map(String).sort().join(' ');
    },
    do(...actions) {
      playNow(match, 0, ...actions.map((action) => ({ action })));
      return this;
    },
  };
}

describe('classic pieces', () => {
  it.each([
    ['I', '3,1 4,1 5,1 6,1'],
    ['T', '3,1 4,0 4,1 5,1'],
    ['L', '3,1 4,1 5,0 5,1'],
    ['J', '3,0 3,1 4,1 5,1'],
    ['Z', '3,0 4,0 4,1 5,1'],
    ['S', '3,1 4,0 4,1 5,0'],
    ['O', '4,0 4,1 5,0 5,1'],
  ])('%s appears in the top two rows, and four turns either way bring it back', (kind, cells) => {
    expect(tetrisGame(kind).cells).toBe(cells);
    expect(tetrisGame(kind).do('cw', 'cw', 'cw', 'cw').cells).toBe(cells);
    expect(tetrisGame(kind).do('ccw').cells).toBe(tetrisGame(kind).do('cw', 'cw', 'cw').cells);
  });

  it('turns clockwise', () => {
    expect(tetrisGame('T').do('cw').cells).toBe('4,0 4,1 4,2 5,1');
  });

  it('neither moves nor kicks at a wall', () => {
    const game = tetrisGame('I').do('cw', 'leftWall');
    expect(game.do('left', 'cw', 'ccw').cells).toBe('0,0 0,1 0,2 0,3');
  });

  it('has no hold and no half turn', () => {
    const game = tetrisGame('T').do('hold', 'flip');
    expect([game.cells, game.json.hold]).toEqual([tetrisGame('T').cells, null]);
  });

  it('deals the one previewed piece next, each kind equally often and not in bags', () => {
    const game = tetrisGame('O');
    const dealt = range(2800).map(() => {
      game.match.state.boards[0].stack = emptyStack();
      const { next } = game.json;
      expect([game.do('hardDrop').json.piece.kind]).toEqual(next);
      return next[0];
    });
    for (const kind of KINDS)
      expect(dealt.filter((other) => other === kind).length / 400).toBeCloseTo(1, 0.5);
    expect(dealt.join('')).toMatch(/(.)\1\1/);
  });
});

describe('classic scoring', () => {
  const FULL = '.OOOOOOOOO';

  it.each([
    [0, 0],
    [1, 1],
    [2, 10],
    [3, 50],
    [4, 200],
  ])('gives %i lines %i points', (lines, score) => {
    const game = tetrisGame('I', Array(lines).fill(FULL).join('\n'));
    expect(game.do('cw', 'leftWall', 'softDrop', 'hardDrop').json).toMatchObject({
      lines,
      score,
      placed: 1,
    });
  });

  it('drops the rows above a cleared one', () => {
    const game = tetrisGame(
      'I',
      `
      .SS.......
      .JJJJJJJJJ
      .ZZZ.ZZZZZ
      .LLLLLLLLL`,
    );
    expect(game.do('cw', 'leftWall', 'hardDrop').json.rows.slice(-3)).toEqual(
      picture(`
      ..........
      ISS.......
      IZZZ.ZZZZZ`),
    );
  });

  it('rises at most one level for each piece', () => {
    const game = tetrisGame('I', Array(4).fill(FULL).join('\n')).do('cw', 'leftWall');
    expect(range(6).map(() => game.do('hardDrop').json.level)).toEqual([2, 3, 4, 5, 5, 5]);
  });

  it.each([
    [19, 1],
    [20, 2],
    [49, 2],
    [50, 3],
    [100, 4],
    [200, 5],
    [400, 6],
    [700, 7],
    [999, 7],
    [1000, 8],
    [9000, 8],
  ])('settles at %i points on level %i', (score, level) => {
    const game = tetrisGame('O', '', { score });
    for (let piece = 0; piece < 8; piece++)
      game.do(piece % 2 ? 'leftWall' : 'rightWall', 'hardDrop');
    expect(game.json.level).toBe(level);
  });
});

describe('classic gravity', () => {
  it.each([
    [1, 48],
    [2, 42],
    [7, 12],
    [8, 6],
  ])('takes level %i %i ticks a row', (level, ticks) => {
    const game = tetrisGame('O', '', { level }).do('hardDrop');
    const rowAt = (tick) => (game.match.runTo(1 + tick), game.match.state.boards[0].piece.y);
    expect([ticks - 1, ticks, 2 * ticks].map(rowAt)).toEqual([0, 1, 2]);
  });

  it('locks a piece on the floor at its next fall, however it is wiggled', () => {
    const game = tetrisGame('T').do('sonicDrop');
    while (game.match.tick < 47) game.do('left', 'right', 'softDrop');
    expect(game.json.placed).toBe(0);
    expect(game.do('left').json).toMatchObject({ placed: 1, score: 0 });
  });

  it('ends the game when a new piece overlaps the stack', () => {
    const game = tetrisGame('O', Array(18).fill('...OOOO...').join('\n')).do('hardDrop');
    expect([game.match.over, game.json.alive, game.json.piece]).toEqual([true, false, null]);
  });
});
