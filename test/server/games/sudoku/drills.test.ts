import { describe, expect, it } from 'vitest';
import { drillSudoku } from '../../../../server/games/sudoku/drills/deal.ts';
import { solve } from '../../../../server/games/sudoku/solve.ts';
import { LADDER } from '../../../../server/games/sudoku/techniques/ladder.ts';
import { Position } from '../../../../server/games/sudoku/techniques/position.ts';
import { judgePattern, judgeResults } from '../../../../shared/games/sudoku/drill.ts';
import { CELLS } from '../../../../shared/games/sudoku/grid.ts';
import { digitsOfMask, maskOf } from '../../../../shared/games/sudoku/notes.ts';
import { range } from '../../../../shared/range.ts';
import { randomFrom } from '../../../support/games/matches.ts';
import { openSite } from '../../../support/server/test-site.ts';

const random = randomFrom('drills');
const { topics } = drillSudoku(undefined, random);
const deal = (topic) => drillSudoku(topic, random).drill;

it('deals 1,000 different drills that each hold their technique and nothing easier', () => {
  const grids = range(1000).map((number) => {
    const topic = topics[number % topics.length];
    const { digits, candidates, solution, step } = deal(topic);
    const position = new Position(
      digits,
      candidates.map((mask) => ~mask & 0x1ff),
    );
    const easier = LADDER.filter(({ floor }) => floor < step.rating)
      .map((finder) => finder.find(position, step.rating))
      .filter((found) => found?.rating < step.rating);
    const isTrue = ({ cell, digit }) => solution[cell] === String(digit);
    const lost = CELLS.filter(
      (cell) => digits[cell] === '.' && !(candidates[cell] & maskOf(Number(solution[cell]))),
    );
    expect([step.technique, easier, lost, solve(digits, 2)]).toEqual([topic, [], [], [solution]]);
    expect([step.placed.every(isTrue), step.eliminated.some(isTrue)]).toEqual([true, false]);
    return digits;
  });
  expect(new Set(grids).size).toBe(1000);
}, 120_000);

describe('an answer to a drill', () => {
  it.each(topics)('of %s is right if it is what the step shows', (topic) => {
    const drill = deal(topic);
    const { placed, eliminated } = drill.step;
    expect(judgeResults(drill, placed.length > 0 ? placed : eliminated)).toBe('right');
  });

  it('may be any hidden single, and no other true digit', () => {
    const drill = deal('hidden-single');
    const verdicts = CELLS.filter((cell) => drill.candidates[cell]).map((cell) =>
      judgeResults(drill, [{ cell, digit: Number(drill.solution[cell]) }]),
    );
    expect(new Set(verdicts)).toEqual(new Set(['right', 'also', 'true']));
  });

  it('is told apart from half of one, another truth and a mistake', () => {
    const drill = deal('x-wing');
    const { step, solution, candidates } = drill;
    const corners = step.candidates.map(({ cell }) => cell);
    const cell = CELLS.find(
      (each) =>
        candidates[each] &&
        !corners.includes(each) &&
        !step.eliminated.some((gone) => gone.cell === each),
    );
    const right = Number(solution[cell]);
    const other = digitsOfMask(candidates[cell]).find((digit) => digit !== right);
    expect(
      [corners, corners.slice(1), [...corners, cell]].map((cells) => judgePattern(drill, cells)),
    ).toEqual(['right', 'partly', 'other']);
    expect(
      [other, right].map((digit) => judgeResults(drill, [...step.eliminated, { cell, digit }])),
    ).toEqual(['true', 'wrong']);
  });
});

it('offers drills over HTTP, and none for an unknown topic or game', async () => {
  const { stranger } = await openSite();
  const paths = ['sudoku?topic=x-wing', 'sudoku?topic=constructor', 'snake?topic=x-wing'];
  expect(await Promise.all(paths.map((path) => stranger.get(`api/drills/${path}`)))).toMatchObject([
    { topics, drill: { step: { technique: 'x-wing' } } },
    { topics, drill: null },
    { topics: [], drill: null },
  ]);
});
