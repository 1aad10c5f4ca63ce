import { describe, expect, it } from 'vitest';
import { carve, withLoops } from '../../../../shared/games/maze/carve.ts';
import { isInSight } from '../../../../shared/games/maze/fog.ts';
import { isSound, openSides, solutionOf } from '../../../../shared/games/maze/maze.ts';
import { mazeRace } from '../../../../shared/games/maze/modes.ts';
import { findRules } from '../../../../shared/match/mode.ts';
import { ALGORITHMS } from '../../../../shared/games/maze/sizes.ts';
import { range } from '../../../../shared/range.ts';
import {
  jsonView,
  playNow,
  randomFrom,
  startMatch,
  standingsOf,
} from '../../../support/games/matches.ts';
import { mazeFrom, routeThrough } from '../../../support/games/mazes.ts';

describe.each(ALGORITHMS)('%s', (algorithm) => {
  it.each([
    [2, 2],
    [20, 21],
    [2, 200],
    [500, 500],
  ])('carves a perfect maze of %i by %i', (width, height) => {
    const maze = carve(algorithm, width, height, randomFrom(1));
    const openings = maze.cells.reduce((sum, _, cell) => sum + openSides(maze, cell).length, 0);
    expect(isSound(maze)).toBe(true);
    expect(openings / 2).toBe(width * height - 1);
    expect(solutionOf(maze).at(-1)).toBe(width * height - 1);
  });
});

// Percentages of all cells: dead ends, then the solution's mean and deviation at each size.
it.each([
  [
    'dfs',
    10,
    [
      [20, 38.0, 12.1],
      [35, 32.3, 10.6],
      [50, 30.5, 9.7],
    ],
  ],
  [
    'prim',
    32,
    [
      [20, 10.4, 0.6],
      [35, 6.0, 0.3],
      [50, 4.3, 0.2],
    ],
  ],
  [
    'kruskal',
    30,
    [
      [20, 14.4, 2.5],
      [35, 9.4, 1.7],
      [50, 7.2, 1.4],
    ],
  ],
  [
    'wilson',
    29,
    [
      [20, 15.0, 2.8],
      [35, 10.0, 1.8],
      [50, 7.7, 1.6],
    ],
  ],
])('%s has its usual dead ends and solution lengths', (algorithm, deadEnds, solutions) => {
  const MAZES = 100;
  for (const [side, usual, deviation] of solutions) {
    const mazes = range(MAZES).map((seed) => carve(algorithm, side, side, randomFrom(seed)));
    const share = (count) =>
      (100 * mazes.reduce((sum, maze) => sum + count(maze), 0)) / MAZES / side / side;
    const ends = share(
      (maze) => maze.cells.filter((_, cell) => openSides(maze, cell).length === 1).length,
    );
    expect(Math.abs(ends - deadEnds)).toBeLessThan(1);
    // Four standard errors, and the rounding of the expected figure.
    const allowed = (4 * deviation) / Math.sqrt(MAZES) + 0.05;
    expect(Math.abs(share((maze) => solutionOf(maze).length) - usual)).toBeLessThan(allowed);
  }
});

const puzzle = mazeFrom(`
  +-+-+-+-+
  |       |
  +-+-+-+ +
  | |     |
  + + + +-+
  |   |   |
  +-+-+-+-+`);
const moves = (...directions) => directions.map((move) => ({ move }));
const WAY_OUT = moves('right', 'right', 'right', 'down', 'left', 'down', 'right');
const race = (seats = 1, options = {}) => startMatch(mazeRace, { puzzle, seats, options });
const positionAt = (match, tick) => (match.runTo(tick), jsonView(match).racers[0].at);

describe('a racer', () => {
  it('moves at once, and then one cell every 5 ticks', () => {
    const match = race();
    playNow(match, 0, ...moves('right', 'right', 'right'));
    expect([1, 5, 6, 10, 11].map((tick) => positionAt(match, tick)[0])).toEqual([1, 1, 2, 2, 3]);
  });

  it('has up to 8 early moves waiting', () => {
    const match = race();
    playNow(match, 0, ...range(20).map((index) => ({ move: index % 2 ? 'left' : 'right' })));
    match.runTo(500);
    expect(match.state.racers[0].steps).toBe(9);
  });

  it('loses no time by walking into a wall', () => {
    const match = race();
    playNow(match, 0, ...moves('up', 'down', 'left', 'right'));
    expect(positionAt(match, 1)).toEqual([1, 0]);
  });

  it('runs round bends to the next junction, dead end or the exit', () => {
    const runs = (...directions) => {
      const match = race();
      playNow(match, 0, ...directions.map((run) => ({ run })));
      return positionAt(match, 500);
    };
    expect(runs('right')).toEqual([2, 1]);
    expect(runs('right', 'left')).toEqual([0, 1]);
    expect(runs('right', 'down')).toEqual([3, 2]);
  });

  it('passes through the others, and shares a place with one who finishes on the same tick', () => {
    const match = race(2);
    for (const seat of [1, 0]) for (const input of WAY_OUT) match.append([1, seat, input]);
    match.runTo(100);
    expect(standingsOf(match).map(({ place, score }) => [place, score])).toEqual([
      [1, 517],
      [1, 517],
    ]);
  });
});

it('counts the quarter marks that a racer has passed, and takes none back', () => {
  const match = race();
  const marks = [...WAY_OUT.slice(0, 6), ...moves('up', 'left')].map((input) => {
    playNow(match, 0, input);
    match.runTo(match.tick + 5);
    return match.rules.view(match.state, null).progress[0].count;
  });
  expect(marks).toEqual([0, 1, 1, 2, 2, 3, 3, 3]);
});

it.each([
  [{}, 60],
  [{ graceSeconds: 20 }, 20],
  [{ graceSeconds: 20, waitForAll: true }, Infinity],
])('with %j gives the others %f s after the first finish', (options, seconds) => {
  const match = race(2, options);
  playNow(match, 0, ...WAY_OUT);
  match.runTo(100);
  expect(match.closingTick - match.state.racers[0].finishTick).toBe(60 * seconds);
});

describe('show path', () => {
  it('draws the whole way until it is hidden, and never again', () => {
    const match = race();
    playNow(match, 0, { move: 'right' }, { showPath: true });
    expect(jsonView(match).path).toEqual([
      [0, 0],
      [1, 0],
      [2, 0],
      [3, 0],
      [3, 1],
      [2, 1],
      [2, 2],
      [3, 2],
    ]);
    playNow(match, 0, { showPath: false }, { showPath: true });
    expect(jsonView(match)).not.toHaveProperty('path');
  });

  it.each([
    [1, [2, 0, 1]],
    [2, [0, 1, 2]],
  ])('places helped finishers and an idle racer, under rules version %i', (version, order) => {
    const mode = { ...mazeRace, rules: findRules(mazeRace, version) };
    const match = startMatch(mode, { seats: 3, options: { size: 'easy', help: true } });
    for (const seat of [0, 1]) {
      playNow(match, seat, { showPath: true });
      for (const move of routeThrough(match.state.maze)) {
        playNow(match, seat, { move });
        match.runTo(match.tick + 5);
      }
    }
    match.runTo(Infinity);
    const standings = standingsOf(match);
    expect(standings.map(({ seat }) => seat)).toEqual(order);
    expect(standings.filter(({ score }) => score !== null)).toHaveLength(2);
  });

  it('needs the help option in company, and then shows only to whoever asked', () => {
    const [strict, helpful] = [race(2), race(2, { help: true })];
    for (const match of [strict, helpful]) playNow(match, 0, { showPath: true });
    const whoSees = (match) => [0, 1, null].map((viewer) => 'path' in jsonView(match, viewer));
    expect([whoSees(strict), whoSees(helpful)]).toEqual([
      [false, false, false],
      [true, false, false],
    ]);
  });
});

it.each([
  [2, 2],
  [20, 20],
])('loops keep a maze of %i by %i sound, with more than one way round', (width, height) => {
  const maze = withLoops(carve('dfs', width, height, randomFrom(1)), randomFrom(2));
  const openings = maze.cells.reduce((sum, _, cell) => sum + openSides(maze, cell).length, 0);
  expect([isSound(maze), openings / 2 > width * height - 1]).toEqual([true, true]);
});

it.each([
  [{ fog: true }, 'maze-race-dfs-medium-fog', undefined],
  [{ algorithm: 'tangled', size: 'easy' }, 'maze-race-tangled-easy', undefined],
  [{ size: 'easy' }, 'maze-race-dfs-easy', undefined],
  [{ algorithm: 'tangled' }, null, 'no_board'],
  [{ algorithm: 'wilson' }, null, 'no_board'],
  [{ loops: true }, null, 'loops'],
  [{ width: 4, height: 3 }, null, 'custom_size'],
])('a finish with %j ranks on %s, or says why not', (options, board, unranked) => {
  const match = race(1, options);
  playNow(match, 0, ...WAY_OUT);
  match.runTo(100);
  expect([standingsOf(match)[0].board, standingsOf(match)[0].unranked]).toEqual([board, unranked]);
});

describe('under fog', () => {
  const seenBy = (match, viewer) =>
    jsonView(match, viewer).cells.flatMap((sides, cell) => (sides === null ? [] : cell));
  const around = ([x, y]) =>
    range(400).filter(
      (cell) => Math.abs((cell % 20) - x) <= 4 && Math.abs(Math.floor(cell / 20) - y) <= 4,
    );

  /** Seat 0 walks some of the way out; the others stay at the entrance. */
  function afterWalking(steps, options = {}) {
    const match = startMatch(mazeRace, {
      seats: 3,
      options: { algorithm: 'prim', size: 'easy', fog: true, ...options },
    });
    const visited = [[0, 0]];
    for (const move of routeThrough(match.header.puzzle).slice(0, steps)) {
      playNow(match, 0, { move });
      match.runTo(match.tick + 5);
      visited.push(jsonView(match).racers[0].at);
    }
    return { match, visited };
  }

  it('a racer knows the squares of nine round everywhere it has been, and nothing else', () => {
    const { match, visited } = afterWalking(25);
    expect(new Set(seenBy(match, 0))).toEqual(new Set(visited.flatMap(around)));
    expect(seenBy(match, 1)).toEqual(around([0, 0]));
  });

  it('a rival shows only while in sight', () => {
    const rivalsOf = ({ match }) => [
      jsonView(match, 0).racers[1].at,
      jsonView(match, 1).racers[0].at,
    ];
    const near = afterWalking(3);
    expect(rivalsOf(near)).toEqual([[0, 0], near.visited.at(-1)]);
    expect(rivalsOf(afterWalking(25))).toEqual([null, null]);
  });

  it('spectators and finishers see only what everyone still running has seen', () => {
    const { match } = afterWalking(Infinity);
    expect([seenBy(match, null), seenBy(match, 0)]).toEqual([around([0, 0]), around([0, 0])]);
    expect(jsonView(match, 1).racers[0]).toEqual({ at: null, finished: true });
  });

  it('spectators learn what the last runner has seen once the others are out', () => {
    const { match } = afterWalking(25);
    for (const seat of [1, 2]) playNow(match, seat, 'resign');
    expect(seenBy(match, null)).toEqual(seenBy(match, 0));
  });

  it('spectators see everything in a room with help', () => {
    expect(seenBy(afterWalking(1, { help: true }).match, null)).toHaveLength(400);
  });
});

it.each([
  [2, 14],
  [14, 2],
  [13, 12],
])('in a foggy %i by %i maze, a racer knows just what has been in its sight', (width, height) => {
  const match = startMatch(mazeRace, { options: { width, height, fog: true, algorithm: 'prim' } });
  const [{ maze, racers }, random] = [match.state, randomFrom('walk')];
  const stood = new Set([racers[0].at]);
  for (let step = 0; step < 300 && !match.over; step++) {
    const known = range(width * height).map((cell) =>
      [...stood].some((at) => isInSight(width, at, cell)) ? maze.cells[cell] : null,
    );
    expect(jsonView(match, 0).cells).toEqual(known);
    playNow(match, 0, { move: random.pick(openSides(maze, racers[0].at)) });
    match.runTo(match.tick + 5);
    stood.add(racers[0].at);
  }
  expect(stood.size).toBeGreaterThan(5);
});
