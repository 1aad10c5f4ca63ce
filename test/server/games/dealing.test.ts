import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Dealing } from '../../../server/games/dealing.ts';
import { deal } from '../../../server/games/worker.ts';
import { rate, singlesSuffice } from '../../../server/games/sudoku/rate.ts';
import { sudokuRace } from '../../../shared/games/sudoku/modes.ts';
import { range } from '../../../shared/range.ts';

const optionsOf = (options) => sudokuRace.rules.optionsSchema.parse(options);
const dealing = new Dealing(async (request) => deal(request));
const anyone = () => ({ key: 'room' });
const puzzles = dealing.sourceFor(anyone);
const givensOf = async (options) =>
  (await puzzles.deal(sudokuRace, optionsOf(options))).puzzle.givens;

it('starts from stock while the worker is busy, and never deals one puzzle twice', async () => {
  let whenFree = Promise.resolve();
  const stocked = new Dealing((request) => whenFree.then(() => deal(request)));
  stocked.stockUp([sudokuRace]);
  await setImmediate();
  let free;
  whenFree = new Promise((resolve) => (free = resolve));
  const dealOne = () =>
    stocked.sourceFor(anyone).deal(sudokuRace, optionsOf({ level: 'fiendish' }));
  const first = await dealOne();
  const others = Promise.all([dealOne(), dealOne()]);
  free();
  expect(new Set([first, ...(await others)].map(({ puzzle }) => puzzle.givens)).size).toBe(3);
});

it('deals the same puzzle for the same chosen seed, whatever is in stock', async () => {
  dealing.stockUp([sudokuRace]);
  expect(await givensOf({ seed: 'mine' })).toBe(await givensOf({ seed: 'mine' }));
});

it.each([
  ['hard', (givens) => singlesSuffice(givens)],
  ['extreme', (givens) => rate(givens).rating >= 2.6 && rate(givens).rating <= 4.4],
  ['fiendish', (givens) => rate(givens).rating >= 4.5],
])('keeps %s within its band', async (level, isInBand) => {
  for (const seed of range(12))
    expect(isInBand(await givensOf({ level, seed: `${seed}` }))).toBe(true);
});

it.each([
  ['11'.padEnd(81, '0'), /no solution/],
  [
    '349618572782359...651742389273895...195476238864231957527164893918523764436987125',
    /more than one/,
  ],
  ['123456789456789123789123456214365897365897214897214365531642978642978531978531642', /no blank/],
])('refuses the puzzle %s', async (puzzle, cause) => {
  await expect(puzzles.vet(sudokuRace, optionsOf({ puzzle }))).rejects.toMatchObject({
    code: 'bad_options',
    message: expect.stringMatching(cause),
  });
});
