import { describe, expect, it } from 'vitest';
import { mazeCentre, mazeKeys, mazeTreasure } from '../../../../shared/games/maze/modes.ts';
import { samePosition } from '../../../../shared/grid.ts';
import { range } from '../../../../shared/range.ts';
import { playWithBots } from '../../../support/games/bots.ts';
import { jsonView, playNow, standingsOf, startMatch } from '../../../support/games/matches.ts';
import { mazeFrom } from '../../../support/games/mazes.ts';

const RING = mazeFrom(`
  +-+-+-+
  |     |
  + + + +
  | | | |
  + +-+ +
  |     |
  +-+-+-+`);

function walk(match, seat, ...directions) {
  playNow(match, seat, ...directions.map((move) => ({ move })));
  match.runTo(match.tick + 5 * directions.length);
}

describe('centre', () => {
  it('starts racers in the corners, opposite ones first, and ends in the middle', () => {
    const match = startMatch(mazeCentre, { puzzle: RING, seats: 5 });
    const starts = jsonView(match).racers.map(({ at }) => at.join());
    expect(starts).toEqual(['0,0', '2,2', '2,0', '0,2', '0,0']);
    walk(match, 2, 'left', 'down');
    expect(jsonView(match).exit).toEqual([1, 1]);
    expect(jsonView(match).racers[2]).toEqual({ at: [1, 1], finished: true });
  });

  it('under fog shows a spectator no cell that any racer has yet to see', () => {
    const match = startMatch(mazeCentre, { seats: 2, options: { fog: true } });
    const seen = (viewer) => jsonView(match, viewer).cells.filter(Boolean).length;
    expect([0, 1, null].map(seen)).toEqual([25, 25, 0]);
  });
});

describe('keys', () => {
  const hunt = (seats, options) =>
    startMatch(mazeKeys, { puzzle: { ...RING, keys: [1, 4, 3, 5] }, seats, options });

  it('keeps the exit shut until a racer has all four, in any order', () => {
    const match = hunt(1);
    walk(match, 0, 'down', 'down', 'right', 'right');
    expect(jsonView(match).racers).toEqual([
      { at: [2, 2], finished: false, keys: [false, false, true, false] },
    ]);
    walk(match, 0, 'up', 'up', 'left', 'down', 'up', 'right', 'down', 'down');
    expect(jsonView(match).racers[0].finished).toBe(true);
  });

  it('leaves a key for the others, and places those who hold more first', () => {
    const match = hunt(2);
    walk(match, 0, 'right');
    walk(match, 1, 'right', 'down');
    expect(jsonView(match).racers.map(({ keys }) => keys[0])).toEqual([true, true]);
    expect(standingsOf(match).map(({ seat }) => seat)).toEqual([1, 0]);
  });

  it('ends a run at a key that is new, and at no other', () => {
    const match = hunt(1);
    const afterRun = (run) => {
      playNow(match, 0, { run });
      match.runTo(match.tick + 60);
      return jsonView(match).racers[0].at.join();
    };
    expect(['down', 'down', 'down'].map(afterRun)).toEqual(['0,1', '2,1', '1,0']);
  });

  it('under fog shows the keys of a rival who is out of sight', () => {
    const match = startMatch(mazeKeys, { seats: 2, options: { fog: true, waitForAll: true } });
    const rival = () => jsonView(match, 1).racers[0];
    while (match.state.progress[0].count < 3) playWithBots(match, ['hard'], match.tick + 120);
    expect([rival().at, rival().keys.filter(Boolean).length]).toEqual([null, 3]);
  });
});

describe('treasure', () => {
  const scores = (match) => jsonView(match).racers.map(({ score }) => score);
  function withCoinAbove(seats) {
    const match = startMatch(mazeTreasure, { puzzle: RING, seats });
    match.state.hoard = { coins: [1], gem: null };
    return match;
  }

  it('gives a coin to the first there, and to all who arrive on that tick', () => {
    const match = withCoinAbove(3);
    for (const seat of [2, 0]) match.append([1, seat, { move: 'up' }]);
    match.append([2, 1, { move: 'up' }]);
    match.runTo(2);
    expect([scores(match), jsonView(match).coins]).toEqual([[1, 0, 1], []]);
  });

  it('shares one between a step that waited and one that was just sent', () => {
    const match = withCoinAbove(2);
    match.state.hoard = { coins: [0], gem: null };
    for (const seat of [0, 1]) match.append([1, seat, { move: 'up' }]);
    match.append([1, 1, { move: 'left' }]);
    match.append([6, 0, { move: 'left' }]);
    match.runTo(6);
    expect(scores(match)).toEqual([1, 1]);
  });

  it('lands a gem beside a racer who stands on its mark', () => {
    const match = withCoinAbove(1);
    match.state.hoard = { coins: [], gem: { at: 0, dueTick: 60 } };
    walk(match, 0, 'up', 'left');
    match.runTo(60);
    const [{ at, value }] = jsonView(match).coins;
    expect([at[0] + at[1], value, scores(match)]).toEqual([1, 5, [0]]);
  });

  it('in a crowd has nothing appear under a racer, and announces each gem 4 s ahead', () => {
    const played = playWithBots(
      startMatch(mazeTreasure, { seats: 40 }),
      Array(40).fill('hard'),
      1600,
    );
    const match = startMatch(mazeTreasure, { seats: 40 });
    const [notices, points] = [new Map(), []];
    for (const tick of range(1600)) {
      const before = jsonView(match);
      for (const entry of played.log) if (entry[0] === tick + 1) match.append(entry);
      match.runTo(tick + 1);
      const { racers, coins, nextGem } = jsonView(match);
      if (nextGem && !notices.has(nextGem.tick)) notices.set(nextGem.tick, match.tick);
      racers.forEach(({ at, score }, seat) => {
        const valueIn = (list) => list.find((coin) => samePosition(coin.at, at))?.value ?? 0;
        points.push(valueIn(coins), score - before.racers[seat].score - valueIn(before.coins));
      });
    }
    expect(new Set(points)).toEqual(new Set([0]));
    expect([...notices].map(([due, told]) => due - told)).toEqual([240, 240]);
  });

  it('gives the same play the same points in any seat', () => {
    const played = playWithBots(startMatch(mazeTreasure, { seats: 5 }), Array(5).fill('hard'));
    const mirrored = startMatch(mazeTreasure, { seats: 5 });
    const log = [...played.log].map(([tick, seat, input]) => [tick, 4 - seat, input]);
    for (const entry of log.sort((a, b) => a[0] - b[0] || a[1] - b[1])) mirrored.append(entry);
    mirrored.runTo(Infinity);
    expect(new Set(scores(played)).size).toBeGreaterThan(1);
    expect(scores(mirrored)).toEqual(scores(played).reverse());
  });

  it('lets people drop in at the middle, and come back to their place and points', () => {
    const match = withCoinAbove(2);
    walk(match, 0, 'up');
    playNow(match, 0, 'resign');
    match.append([match.tick + 1, 0, 'join', match.players[0]]);
    match.append([match.tick + 1, 2, 'join', { id: 'new', name: 'New' }]);
    const racers = jsonView(match).racers.map(({ at, score }) => `${at} ${score}`);
    expect(racers).toEqual(['1,0 1', '1,1 0', '1,1 0']);
  });

  it('ends at the bell', () => {
    const match = startMatch(mazeTreasure, { options: { seconds: 7 } });
    match.runTo(Infinity);
    expect([match.over, match.tick]).toEqual([true, 420]);
  });
});
