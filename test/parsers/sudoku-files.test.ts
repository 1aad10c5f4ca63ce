import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PuzzleFileError, readPuzzles } from '../../shared/games/sudoku/files/read.ts';
import { bytes, decoded, nearText, runs } from './near-valid.ts';

const GRID = '.....7..4.....6..386.2.....5.9.82...64.....8....7...........42.1..3....7.3......9';
const ROWS = GRID.match(/.{9}/g);
const LAYOUTS = [
  GRID,
  JSON.stringify({ board: ROWS.map((row) => [...row]) }),
  ROWS.map((row, at) => `${'ABCDEFGHI'[at]} ${row}`).join('\n'),
  `Puzzle 1: ${GRID.replaceAll('.', '0')} 2.5\r\n${GRID}`,
  `[Puzzle]\n${ROWS.join('\n')}\n[State]\n${ROWS.join('\n')}`,
  ROWS.map((row) => [...row].join(',').replaceAll('.', '')).join('\n'),
  ROWS.map((row) => `| ${row.match(/.../g).join(' | ')} |`).join('\n+-----+-----+-----+\n'),
];
const MARKS = [...'1 0.,;\t\n\r"|-+*#[]xé第１…\u200b'];
const marks = (maxLength) => fc.string({ unit: fc.constantFrom(...MARKS), maxLength, size: 'max' });

/** Anything that is thrown but the reader's own error fails the test. */
function expectPuzzlesOrReason(text) {
  try {
    const grids = readPuzzles(text).map(({ grid }) => grid);
    expect(grids.join('\n')).toMatch(/^([1-9.]{81}(\n|$))+$/);
  } catch (error) {
    if (!(error instanceof PuzzleFileError)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN/);
  }
}

it.each([
  ['arbitrary bytes', decoded(bytes)],
  ['the characters of puzzle files in any order', marks(400)],
  ['a damaged file', nearText(fc.constantFrom(...LAYOUTS), marks(3))],
])('gives whole puzzles or a reason for %s', (_, texts) => {
  fc.assert(fc.property(texts, expectPuzzlesOrReason), runs(1000));
});

// A pattern that backtracks would take hours over one of these.
it.each([
  ...' 1.,"|-#x\n',
  '1 ',
  '1,',
  '1\n',
  '- ',
  '" ',
  'a1',
  '+-',
  '[1,',
  '= ',
  '+1',
  '\ufffd',
  '1'.repeat(9) + '\n',
])('gets through a megabyte that is all %j', (unit) => {
  const count = Math.floor((2 ** 20 - 2) / unit.length);
  expectPuzzlesOrReason(`1${unit.repeat(count)}!`);
});
