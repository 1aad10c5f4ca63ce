import { describe, expect, it } from 'vitest';
import { tetrisDig, tetrisVersus } from '../../../../shared/games/tetris/modes.ts';
import { stackOf } from '../../../../shared/games/tetris/stack.ts';
import { contestsOf } from '../../../../shared/ranking/ranked-or-unranked.ts';
import { playWithBots } from '../../../support/games/bots.ts';
import { standingsOf, startMatch } from '../../../support/games/matches.ts';

const boardsOf = ({ rules, state }) => rules.toJson(rules.view(state, null)).boards;
const garbageIn = ({ rows }) => rows.filter((row) => row.includes('G'));

describe('dig', () => {
  it.each([10, 18, 100])('through %i lines starts everyone on the same ten messy rows', (lines) => {
    const [one, other] = boardsOf(startMatch(tetrisDig, { options: { lines }, seats: 2 }));
    const holes = garbageIn(one).map((row) => row.replaceAll('G', '') === '.' && row.indexOf('.'));
    expect(holes).toEqual(Array(10).fill(expect.any(Number)));
    expect(holes.filter((hole, at) => hole === holes[at - 1])).toEqual([]);
    expect([other.rows, one.garbageLeft]).toEqual([one.rows, lines]);
  });

  it.each([
    [10, null],
    [18, 'tetris-dig'],
    [100, null],
  ])('through %i lines ends with the last of them, whatever else was cleared', (lines, board) => {
    const match = startMatch(tetrisDig, { options: { lines } });
    for (let tick = 16; !match.over; tick += 16) {
      const [shown] = boardsOf(playWithBots(match, ['expert'], tick));
      expect(garbageIn(shown).length).toBeLessThanOrEqual(Math.min(10, shown.garbageLeft));
    }
    const [last] = boardsOf(match);
    expect([garbageIn(last), last.garbageLeft, last.lines > lines]).toEqual([[], 0, true]);
    expect(standingsOf(match)[0]).toMatchObject({ score: expect.any(Number), board });
  });
});

describe('the garbage options of versus', () => {
  /** Seat 0 clears four lines. */
  function attack(options) {
    const match = startMatch(tetrisVersus, { options, seats: 2 });
    const stack = stackOf(['G.........', ...Array(4).fill('GGGGGGGGG.')]);
    const piece = { kind: 'I', turns: 1, x: 7, y: 0 };
    Object.assign(match.state.boards[0], { stack, piece });
    match.append([match.tick + 1, 0, { action: 'hardDrop' }]);
    match.runTo(match.tick + 1);
    return { match, incoming: boardsOf(match)[1].incoming.map(({ lines }) => lines) };
  }
  const [first, second] = startMatch(tetrisVersus, { seats: 2 }).players.map(({ id }) => id);

  it.each([
    [{}, [4]],
    [{ messiness: 100 }, [1, 1, 1, 1]],
    [{ multiplier: 1.5 }, [6]],
    [{ handicap: first }, [2]],
    [{ handicap: second }, [4]],
    [{ handicap: first, multiplier: 0.5 }, [1]],
  ])('%o turn an attack of 4 into %o', (options, lines) => {
    expect(attack(options).incoming).toEqual(lines);
  });

  it('carry a fraction of a line over to the next attack, and the handicap to the next round', () => {
    const match = startMatch(tetrisVersus, {
      options: { handicap: first, multiplier: 0.5 },
      seats: 2,
    });
    const [{ attack: made, attackRest }] = playWithBots(match, ['hard', 'easy']).state.boards;
    const { round, fighters } = match.state.versus;
    expect([round, attackRest % 25, match.state.boards[0].attackPercent]).toEqual([2, 0, 25]);
    expect(fighters[0].sent).toBeLessThanOrEqual(made / 4);
    expect(fighters[0].sent).toBeGreaterThan(made / 8);
  });

  it.each([
    [{}, 1],
    [{ messiness: 0, multiplier: 1 }, 1],
    [{ messiness: 1 }, 0],
    [{ multiplier: 2 }, 0],
    [{ handicap: first }, 0],
  ])('%o leave %i contest for the ratings', (options, contests) => {
    const { match } = attack(options);
    expect(contestsOf(tetrisVersus, match, standingsOf(match))).toHaveLength(contests);
  });
});
