import { describe, expect, it } from 'vitest';
import { tetrisMarathon } from '../../../../shared/games/tetris/modes.ts';
import { TetrisSeat } from '../../../support/games/tetris-player.ts';

/** Each board, and the turn that comes before its hard drop. Small letters are the piece. */
// prettier-ignore
const BOARDS = {
  'no clear': [`
    #.........
    #####.iiii`],
  single: [`
    #.........
    ######iiii`],
  double: [`
    #.........
    ########oo
    ########oo`],
  triple: [`
    .........i
    #########i
    #########i
    #########i`],
  'four lines': [`
    #.........
    #########i
    #########i
    #########i
    #########i`],
  'mini T-spin': [`
    .t........
    ttt.......
    .########.`, 'cw'],
  'mini T-spin single': [`
    .t........
    ttt.......
    .#########`, 'cw'],
  'mini T-spin double': [`
    ...#......
    ..ttt.....
    ..#t......
    ###..#####
    ###.######`, 'ccw'],
  'T-spin': [`
    ..#t......
    .#.tt#####
    .##t######`, 'cw'],
  'T-spin single': [`
    ..#t......
    .#.tt#####
    ###t######`, 'cw'],
  'T-spin double': [`
    ..#t......
    ##.tt#####
    ###t######`, 'cw'],
  'T-spin triple': [`
    ...#t.....
    ...ttt....
    ###.######
    ###..#####
    ###.######`, 'cw'],
  'perfect single': [`
    ######iiii`],
  'perfect double': [`
    ########oo
    ########oo`],
  'perfect triple': [`
    ########ll
    #########l
    #########l`],
  'perfect four lines': [`
    #########i
    #########i
    #########i
    #########i`],
};

/** Plays the boards in a row, and gives the points and the attack of each. */
function play(names, startLevel = 1) {
  const game = TetrisSeat.alone(tetrisMarathon, { startLevel });
  return names.map((name) => {
    const [board, ...turn] = BOARDS[name];
    game.set({ score: 0, attack: 0, lines: 0 }).draw(board);
    const { score, attack } = game.do(...turn, 'hardDrop').json;
    return [score, attack];
  });
}

describe('one clear', () => {
  it.each([
    ['no clear', 0, 0],
    ['single', 100, 0],
    ['double', 300, 1],
    ['triple', 500, 2],
    ['four lines', 800, 4],
    ['mini T-spin', 100, 0],
    ['mini T-spin single', 200, 0],
    ['mini T-spin double', 400, 1],
    ['T-spin', 400, 0],
    ['T-spin single', 800, 2],
    ['T-spin double', 1200, 4],
    ['T-spin triple', 1600, 6],
    ['perfect single', 100 + 800, 10],
    ['perfect double', 300 + 1200, 10],
    ['perfect triple', 500 + 1800, 10],
    ['perfect four lines', 800 + 2000, 10],
  ])('%s scores %i times the level and attacks with %i', (name, points, attack) => {
    expect(play([name])).toEqual([[points, attack]]);
    expect(play([name], 3)).toEqual([[3 * points, attack]]);
  });

  it('is no T-spin if the T fell after its turn', () => {
    const game = TetrisSeat.alone(tetrisMarathon).draw(`
      .t........
      ttt.......
      ..........
      .#########`);
    expect(game.do('cw', 'left', 'hardDrop').json.lastClear).toMatchObject({
      lines: 1,
      spin: 'none',
    });
  });
});

describe('back-to-back', () => {
  it.each([
    ['four lines', 1200, 5],
    ['mini T-spin single', 300, 1],
    ['mini T-spin double', 600, 2],
    ['T-spin single', 1200, 3],
    ['T-spin double', 1800, 5],
    ['T-spin triple', 2400, 7],
    ['perfect four lines', 1200 + 2000, 10],
    ['T-spin', 400, 0],
    ['triple', 500, 2],
  ])('%s after four lines scores %i and attacks with %i', (name, points, attack) => {
    expect(play(['four lines', 'no clear', name]).at(-1)).toEqual([points, attack]);
  });

  it.each([
    [['T-spin single', 'T-spin'], 1200],
    [['T-spin'], 800],
    [['four lines', 'single', 'no clear'], 800],
  ])('after %j four lines score %i', (before, points) => {
    expect(play([...before, 'four lines']).at(-1)[0]).toBe(points);
  });
});

describe('a combo', () => {
  it('adds 50 points a step times the level, and attack by its table', () => {
    const attacks = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5];
    expect(play(Array(14).fill('single'), 2)).toEqual(
      attacks.map((attack, combo) => [2 * (100 + 50 * combo), attack]),
    );
  });

  it('ends with a piece that clears nothing', () => {
    expect(play(['single', 'single', 'no clear', 'single']).at(-1)).toEqual([100, 0]);
  });

  it('adds to the points of a perfect clear, but not to its attack', () => {
    expect(play(['single', 'single', 'perfect single']).at(-1)).toEqual([1000, 10]);
  });
});

it('scores 1 a row for soft drops and 2 for a hard one, at any level', () => {
  const game = () => TetrisSeat.alone(tetrisMarathon, { startLevel: 4 });
  expect(game().do('softDrop', 'softDrop', 'hardDrop').json.score).toBe(2 + 2 * 17);
  expect(game().do('sonicDrop', 'softDrop', 'hardDrop').json.score).toBe(19);
});
