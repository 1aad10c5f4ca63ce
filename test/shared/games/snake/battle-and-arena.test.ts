import { describe, expect, it } from 'vitest';
import { ahead, cellOf, isWall, takenCells } from '../../../../shared/games/snake/field.ts';
import { snakeArena, snakeBattle } from '../../../../shared/games/snake/modes.ts';
import { range } from '../../../../shared/range.ts';
import { jsonView, playNow, startMatch, standingsOf } from '../../../support/games/matches.ts';
import { snakeGame } from '../../../support/games/snake-game.ts';

const SECOND = 60;
const runUntil = (match, condition) => {
  while (!condition(match.state) && !match.over) match.runTo(match.state.nextMoveTick);
};

describe('a battle', () => {
  it.each([
    [2, 'small', 1],
    [4, 'medium', 2],
    [6, 'small', 3],
    [8, 'large', 4],
  ])(
    'starts %i snakes on a %s board alike under a half turn, with %i food',
    (seats, size, food) => {
      const view = jsonView(startMatch(snakeBattle, { seats, options: { size } }));
      const bodies = view.snakes.map(({ body }) => String(body));
      const turned = view.snakes.map(({ body }) =>
        String(body.map(([x, y]) => [view.width - 1 - x, view.height - 1 - y])),
      );
      expect([new Set(turned), view.food.length]).toEqual([new Set(bodies), food]);
      expect(new Set(view.snakes.flatMap(({ body }) => body.map(String))).size).toBe(3 * seats);
    },
  );

  it('gives the round to the last snake alive, and says who hit whom', () => {
    const game = snakeGame(
      `
      . . . v
      . . . v
      > > A B
      . . . .`,
      snakeBattle,
    ).move();
    expect(game.state.snakes).toMatchObject([
      { alive: false, crash: [3, 2], killer: 1 },
      { wins: 1 },
    ]);
    expect(game.state.roundEnd).toEqual({ winner: 1 });
  });

  it('gives nobody a round in which the last ones die together', () => {
    const { state } = snakeGame('> > A . B < <', snakeBattle).move();
    expect([state.roundEnd, state.snakes.map(({ wins }) => wins)]).toEqual([
      { winner: null },
      [0, 0],
    ]);
  });

  it('ends when someone has won enough rounds, with a still board between them', () => {
    const match = startMatch(snakeBattle, { seats: 2, options: { rounds: 2 } });
    for (const round of [1, 2]) {
      runUntil(match, (state) => state.round === round);
      const before = jsonView(match).snakes;
      match.runTo(Math.max(match.tick, match.state.stillUntilTick));
      expect(jsonView(match).snakes).toEqual(before);
      playNow(match, 1, { turn: match.state.snakes[1].heading === 'left' ? 'down' : 'up' });
      runUntil(match, (state) => state.roundEnd);
    }
    expect(standingsOf(match)).toMatchObject([
      { seat: 0, place: 1, score: 2 },
      { seat: 1, place: 2, score: 0, board: 'snake-battle-rating' },
    ]);
    expect(match.over).toBe(true);
  });

  it('ends at once when all but one have left, and they lose whatever they had won', () => {
    const match = startMatch(snakeBattle, { seats: 2 });
    match.state.snakes[1].wins = 2;
    playNow(match, 1, 'resign');
    expect([match.over, standingsOf(match)[0].seat]).toEqual([true, 0]);
  });

  it('wraps round the edges when asked to', () => {
    const game = snakeGame(
      `
      . . > > A
      B < < . .`,
      snakeBattle,
      { wrap: true },
    ).move();
    expect(game.state.snakes.map(({ body }) => body[0])).toEqual([
      [0, 0],
      [4, 1],
    ]);
  });

  it('turns a ring to wall after 90 s and then every 5 s, wrap or not', () => {
    const match = startMatch(snakeBattle, { seats: 2, options: { wrap: true } });
    // Off their rows, so that the two circle for ever without eating.
    match.state.random.below = () => 0;
    match.state.food = [[0, 0]];
    match.runTo(90 * SECOND - 1);
    expect([match.state.walls, match.state.nextWallTick]).toEqual([0, 90 * SECOND]);
    match.runTo(90 * SECOND);
    expect([match.state.walls, match.state.nextWallTick, match.state.food]).toEqual([
      1,
      95 * SECOND,
      [[1, 1]],
    ]);
    runUntil(match, (state) => state.roundEnd);
    expect(
      match.state.snakes.map(({ killer, crash }) => [killer, isWall(match.state, crash)]),
    ).toEqual([
      [null, true],
      [null, true],
    ]);
  });
});

describe('the arena', () => {
  it.each([
    [15, 'small', 20],
    [15, 'medium', 30],
    [24, 'medium', 38],
    [24, 'large', 48],
    [40, 'small', 49],
  ])('gives %i snakes on a %s board %i cells a side, and starts them all', (seats, size, side) => {
    const { width, snakes } = jsonView(startMatch(snakeArena, { seats, options: { size } }));
    expect([width, snakes.filter(({ alive }) => alive).length]).toEqual([side, seats]);
  });

  it('keeps a dead snake’s points, leaves food, and brings it back after 2 s', () => {
    const match = startMatch(snakeArena, { seats: 1 });
    match.state.snakes[0].score = 70;
    runUntil(match, ({ snakes }) => !snakes[0].alive);
    const [diedAt, { body, score }] = [match.tick, match.state.snakes[0]];
    expect(match.state.food).toContainEqual(body[1]);
    runUntil(match, ({ snakes }) => snakes[0].alive);
    expect([Math.round((match.tick - diedAt) / SECOND), match.state.snakes[0].score]).toEqual([
      2,
      score,
    ]);
    expect(score).toBeGreaterThanOrEqual(70);
  });

  it('gives every new snake a clear run, even with 32 on the small board', () => {
    const match = startMatch(snakeArena, { seats: 32, options: { size: 'small', minutes: 1 } });
    const hatched = new Set();
    while (!match.over) {
      const { state } = match;
      const older = takenCells({
        ...state,
        food: [],
        snakes: state.snakes.filter((snake) => snake.hasMoved),
      });
      state.snakes.forEach(({ alive, hasMoved, body, heading }, seat) => {
        if (!alive || hasMoved) return;
        hatched.add(seat);
        let [at] = body;
        const run = range(4).map(() => (at = ahead(state, at, heading)));
        expect(run.filter((cell) => isWall(state, cell) || older.has(cellOf(state, cell)))).toEqual(
          [],
        );
      });
      match.runTo(state.nextMoveTick);
    }
    expect([hatched.size, match.tick]).toEqual([32, 60 * SECOND]);
  });

  it('seats a newcomer, gives a returning player their points, and a stranger in a left seat none', () => {
    const match = startMatch(snakeArena, { seats: 3 });
    for (const snake of match.state.snakes) snake.score = 50;
    const [, bob] = match.players;
    const log = [
      [1, 1, 'resign'],
      [1, 2, 'resign'],
      [2, 1, 'join', bob],
      [2, 2, 'join', { id: 'x' }],
      [2, 3, 'join', { id: 'y' }],
      [2, 0, 'join', { id: 'z' }],
      [2, 9, 'join', { id: 'z' }],
    ];
    for (const entry of log) match.append(entry);
    expect(match.players.map(({ id }) => id)).toEqual(['p0', 'p1', 'x', 'y']);
    expect(jsonView(match).snakes.map(({ score }) => score)).toEqual([50, 50, 0, 0]);
  });
});
