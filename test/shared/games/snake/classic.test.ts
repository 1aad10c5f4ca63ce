import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ahead, emptyField, isWall, randomFreeCell } from '../../../../shared/games/snake/field.ts';
import { snakeClassic } from '../../../../shared/games/snake/modes.ts';
import { killerOf, replenishFood } from '../../../../shared/games/snake/rules.ts';
import { DIRECTIONS, positionOf, samePosition } from '../../../../shared/grid.ts';
import { range } from '../../../../shared/range.ts';
import { jsonView, startMatch } from '../../../support/games/matches.ts';
import { snakeGame } from '../../../support/games/snake-game.ts';

describe('classic', () => {
  it('starts three cells long in the top left of a 15 by 20 board, with one food', () => {
    expect(jsonView(startMatch(snakeClassic))).toMatchObject({
      width: 15,
      height: 20,
      food: [expect.any(Array)],
      snakes: [
        {
          body: [
            [3, 1],
            [2, 1],
            [1, 1],
          ],
          alive: true,
          score: 0,
        },
      ],
    });
  });

  it.each([
    ['slow', 30],
    ['medium', 18],
    ['fast', 6],
  ])('moves at %s speed every %i ticks', (speed, ticks) => {
    const match = startMatch(snakeClassic, { options: { speed } });
    const headsAt = [ticks - 1, ticks, 2 * ticks - 1, 2 * ticks].map((tick) => {
      match.runTo(tick);
      return jsonView(match).snakes[0].body[0][0];
    });
    expect(headsAt).toEqual([3, 4, 4, 5]);
  });
});

describe('turning', () => {
  const openBoard = () =>
    snakeGame(`
    . . . . .
    . . . . .
    > > A . .
    . . . . .`);

  it('takes two quick turns one move after the other', () => {
    const game = openBoard().turn('up').turn('left');
    expect([game.move().head, game.move().head]).toEqual([
      [2, 1],
      [1, 1],
    ]);
    expect(game.snake.alive).toBe(true);
  });

  it('drops a turn that reverses or repeats the last heading queued', () => {
    expect(openBoard().turn('left').move().head).toEqual([3, 2]);
    expect(openBoard().turn('right').turn('up').turn('up').turn('down').snake.turns).toEqual([
      'up',
    ]);
  });

  it('queues no more than three', () => {
    const game = openBoard().turn('up').turn('left').turn('down').turn('right');
    expect(game.snake.turns).toEqual(['up', 'left', 'down']);
  });
});

describe('collisions', () => {
  it('lets a snake of four follow its tail round a square', () => {
    const game = snakeGame(`
      A v .
      ^ < .`);
    expect(game.turn('right').move().snake.alive).toBe(true);
  });

  it('kills a snake of five in the same square', () => {
    const game = snakeGame(`
      A v <
      ^ < .`);
    expect(game.turn('right').move().snake).toMatchObject({ alive: false, crash: [1, 0] });
  });

  it('leaves a snake that hit the wall on the board', () => {
    const game = snakeGame('> > A').move();
    expect(game.snake).toMatchObject({
      alive: false,
      crash: [3, 0],
      body: [
        [2, 0],
        [1, 0],
        [0, 0],
      ],
    });
  });

  it.each([
    ['equal snakes enter one cell', '> > A . B < <', [false, false]],
    ['the same, seats swapped', '> > B . A < <', [false, false]],
    ['the first seat is longer', '> > > A . B < <', [true, false]],
    ['the second seat is longer', '> > > B . A < <', [false, true]],
    ['heads swap', '> > > A B < <', [false, false]],
    ['one follows the other’s tail', '> > A > > B .', [true, true]],
    ['the tail ahead stays, because that snake eats', '> > A > > B *', [false, true]],
  ])('judges both together when %s', (_, board, alive) => {
    expect(
      snakeGame(board)
        .move()
        .state.snakes.map((snake) => snake.alive),
    ).toEqual(alive);
  });
});

describe('food', () => {
  it('gives 10 points and one cell of length', () => {
    const game = snakeGame('> > A * . .').move();
    expect([game.snake.score, game.snake.body.length, game.state.food.length]).toEqual([10, 4, 1]);
  });

  it('falls on the last free cell, and eating that wins', () => {
    const game = snakeGame('> > A * .').move();
    expect(game.state.food).toEqual([[4, 0]]);
    game.move();
    expect([game.match.over, game.snake.alive, game.snake.score]).toEqual([true, true, 20]);
  });

  it('falls on each free cell equally often, and never on the snake', () => {
    const { state } = snakeGame('. > > A . *');
    const counts = [0, 0, 0, 0, 0, 0];
    for (let fall = 0; fall < 3000; fall++) {
      state.food = [];
      replenishFood(state);
      counts[state.food[0][0]]++;
    }
    expect(counts.map((count) => Math.round(count / 200))).toEqual([5, 0, 0, 0, 5, 5]);
  });
});

it('picks the free cell that a plain list of them would give', () => {
  const cells = fc.array(fc.tuple(fc.nat(5), fc.nat(4)), { maxLength: 40, size: 'max' });
  const snakes = fc.array(fc.record({ alive: fc.boolean(), body: cells }), { maxLength: 3 });
  const agree = (parts, draw) => {
    const field = { ...emptyField(6, 5, 'fast', false), ...parts };
    const taken = [
      ...field.food,
      ...field.snakes.flatMap(({ alive, body }) => (alive ? body : [])),
    ];
    const free = range(30)
      .map((cell) => positionOf(cell, 6))
      .filter((at) => !isWall(field, at) && !taken.some((other) => samePosition(other, at)));
    const random = { below: (limit) => draw % limit };
    expect(randomFreeCell(field, random)).toEqual(free[draw % free.length]);
  };
  const parts = fc.record({ walls: fc.nat(3), food: cells, snakes });
  fc.assert(fc.property(parts, fc.nat(), agree), { seed: 1 });
});

it('finds a crash wherever a look at each cell of the body would', () => {
  const walk = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 40, size: 'max' });
  const agree = (wrap, ways) => {
    const field = emptyField(6, 5, 'fast', wrap);
    const body = [[2, 2]];
    for (const way of ways) body.push(ahead(field, body.at(-1), way));
    const other = { alive: true, body };
    for (const head of range(30).map((cell) => positionOf(cell, 6))) {
      const isHit = body.some((at) => samePosition(at, head));
      expect(killerOf(field, { body: [head] }, [other])).toBe(isHit ? 0 : undefined);
    }
  };
  fc.assert(fc.property(fc.boolean(), walk, agree), { seed: 1 });
});
