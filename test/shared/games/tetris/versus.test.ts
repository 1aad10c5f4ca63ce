import { describe, expect, it } from 'vitest';
import { tetrisVersus } from '../../../../shared/games/tetris/modes.ts';
import { predict } from '../../../../shared/match/predict.ts';
import { range } from '../../../../shared/range.ts';
import { jsonView, picture, playNow, standingsOf } from '../../../support/games/matches.ts';
import { TetrisSeat } from '../../../support/games/tetris-player.ts';

const versus = (seats = 2, options = {}) => TetrisSeat.together(tetrisVersus, seats, options);
const waiting = (seat) => seat.json.incoming.map(({ lines }) => lines);
const garbageRows = (seat) => seat.json.rows.filter((row) => row.includes('G'));

/** Sets up a clear that attacks with 1, 2 or 4 lines, and no bonus. */
function loaded(seat, attack) {
  const full = { 1: 2, 2: 3, 4: 4 }[attack];
  const rows = range(4).map((row) => (row < 4 - full ? '.........i' : '#########i'));
  return seat.set({ clearRun: 0, hardRun: 0 }).draw(['#.........', ...rows].join('\n'));
}
const attack = (seat, lines) => loaded(seat, lines).do('hardDrop');
const doomed = (seat) => seat.draw(['...iiii...', ...Array(20).fill('....#.....')].join('\n'));
const topOut = (seat) => doomed(seat).do('hardDrop');

function together(seats) {
  const [{ match }] = seats;
  for (const { seat } of seats) match.append([match.tick + 1, seat, { action: 'hardDrop' }]);
  match.runTo(match.tick + 1);
}

describe('garbage', () => {
  it('waits 66 ticks, then rises with the hole that was announced', () => {
    const [ann, bob] = versus();
    attack(ann, 4);
    const [{ hole }] = bob.json.incoming;
    expect(garbageRows(bob.wait(64).do('hardDrop'))).toEqual([]);
    expect(bob.do('hardDrop').json.rows.slice(-4)).toEqual(
      Array(4).fill('G'.repeat(hole) + '.' + 'G'.repeat(9 - hole)),
    );
    expect([waiting(bob), ann.json.sent]).toEqual([[], 4]);
  });

  it('rises at most 8 lines at a time, oldest first, and not under a piece that clears', () => {
    const [, bob] = versus();
    const incoming = [3, 4, 3].map((lines, hole) => ({ lines, hole, readyTick: 0 }));
    bob.set({ incoming }).draw('#.........\n######iiii').do('hardDrop');
    expect(garbageRows(bob)).toEqual([]);
    expect(garbageRows(bob.do('hardDrop'))).toEqual(
      picture(`
        .GGGGGGGGG
        .GGGGGGGGG
        .GGGGGGGGG
        G.GGGGGGGG
        G.GGGGGGGG
        G.GGGGGGGG
        G.GGGGGGGG
        GG.GGGGGGG`),
    );
    expect(bob.json.incoming).toEqual([{ lines: 2, hole: 2, readyTick: 0 }]);
  });

  it('is cancelled oldest first, and the rest of the attack goes on', () => {
    const [ann, bob] = versus();
    attack(ann, 1);
    attack(ann, 2);
    expect([waiting(attack(bob, 2)), waiting(ann)]).toEqual([[1], []]);
    expect([waiting(attack(bob, 4)), waiting(ann)]).toEqual([[], [3]]);
    expect(bob.json).toMatchObject({ attack: 6, sent: 3 });
  });

  it('crosses when two attack in one tick, in either seat order', () => {
    for (const order of ['slice', 'toReversed']) {
      const seats = versus().map((seat) => loaded(seat, 4));
      together(seats[order]());
      expect(seats.map(waiting)).toEqual([[4], [4]]);
    }
  });

  it.each([
    [32, true],
    [33, false],
  ])('under a tower of %i, 8 lines of it leave alive %s', (height, alive) => {
    const [, bob] = versus();
    bob.draw(Array(height).fill('#.........').join('\n'));
    bob.set({ incoming: [{ lines: 8, hole: 0, readyTick: 0 }] });
    expect(bob.do('hardDrop').json.alive).toBe(alive);
  });
});

describe('targets', () => {
  it('are each living rival in turn', () => {
    const seats = versus(4);
    topOut(seats[3]);
    for (const lines of [1, 2, 4]) attack(seats[1], lines);
    expect(seats.map(waiting)).toEqual([[2], [], [1, 4], []]);
  });

  it('stay on a picked rival while that one lives, or until the pick is dropped', () => {
    const [ann, bob, cat, dan] = versus(4);
    const pick = (target) => (playNow(ann.match, 0, { target }), ann.json.target);
    expect([2, 0, 7].map(pick)).toEqual([2, 2, 2]);
    attack(attack(ann, 1), 2);
    expect([bob, cat, dan].map(waiting)).toEqual([[], [1, 2], []]);
    expect([null, 1].map(pick)).toEqual([3, 1]);
    topOut(bob);
    expect(ann.json.target).toBe(3);
  });
});

describe('rounds', () => {
  it('go to the last one standing, start afresh, and end the match at two', () => {
    const [ann, bob] = versus();
    attack(ann.do('hold'), 4);
    topOut(bob);
    expect([ann.json.wins, ann.match.over]).toEqual([1, false]);
    expect(ann.wait(90 + 149).json.piece).toBe(null);
    ann.wait(1);
    expect(jsonView(ann.match).round).toBe(2);
    for (const { json } of [ann, bob]) {
      expect(json).toMatchObject({ alive: true, hold: null, incoming: [], next: ann.json.next });
      expect([json.rows.join(''), json.piece]).toEqual(['.'.repeat(200), ann.json.piece]);
    }
    expect(new Set(ann.board.piece.kind + ann.board.queue.slice(0, 6)).size).toBe(7);
    topOut(bob);
    expect(ann.match.over).toBe(true);
    expect(standingsOf(ann.match)).toMatchObject([
      { seat: 0, place: 1, score: 2 },
      { seat: 1, place: 2, score: 0 },
    ]);
  });

  it('go to nobody when the last two top out together', () => {
    const seats = versus(2, { rounds: 1 }).map(doomed);
    together(seats);
    seats[0].wait(240);
    expect(seats.map(({ json }) => [json.wins, json.alive])).toEqual([
      [0, true],
      [0, true],
    ]);
  });

  it('go on without one who resigned, and end when only one is left', () => {
    const [ann, bob, cat] = versus(3, { rounds: 5 });
    const resign = ({ match, seat }) => match.append([match.tick + 1, seat, 'resign']);
    resign(cat);
    topOut(ann).wait(240);
    expect([ann, bob, cat].map(({ json }) => json.alive)).toEqual([true, true, false]);
    resign(bob);
    expect([ann.wait(1).match.over, standingsOf(ann.match)[0].seat]).toEqual([true, 0]);
  });

  it('speed up after two minutes, by a level every 20 seconds', () => {
    const seats = versus();
    const levels = [3600, 3599, 1, 1199, 1].map((ticks) => {
      for (const seat of seats) seat.draw('..........');
      return seats[0].wait(ticks).json.level;
    });
    expect(levels).toEqual([1, 1, 2, 2, 3]);
  });
});

it('a forecast decides no death and no attack', () => {
  const [ann, bob] = versus();
  loaded(ann, 4);
  doomed(bob);
  const confirmed = tetrisVersus.rules.view(ann.match.state, null);
  const drop = [{ tick: 1, input: { action: 'hardDrop' } }];
  const [annSees, bobSees] = [0, 1].map((seat) =>
    predict(tetrisVersus.rules.forecast(confirmed, seat, 0), drop, 0, 30),
  );
  expect([annSees.boards[0].lines, annSees.boards[1].incoming]).toEqual([4, []]);
  expect(bobSees.boards[1]).toMatchObject({ placed: 1, piece: null, alive: true });
  expect([annSees.versus, bobSees.versus]).toEqual([confirmed.versus, confirmed.versus]);
});
