import { describe, expect, it } from 'vitest';
import { generatePuzzle } from '../../../../../server/games/sudoku/generate.ts';
import { newSeed } from '../../../../../server/random-ids.ts';
import { PuzzleFileError, readPuzzles } from '../../../../../shared/games/sudoku/files/read.ts';
import { CELLS, DIGITS, PEERS } from '../../../../../shared/games/sudoku/grid.ts';
import { Random } from '../../../../../shared/match/random.ts';
import { range } from '../../../../../shared/range.ts';

const random = new Random(newSeed('reader'), 'puzzle');
const { givens: A, solution } = generatePuzzle(random);
/** Its first and fifth rows are empty, and so can pass for rules. */
const B = generatePuzzle(random, 45).givens.replace(/^.{9}(.{27}).{9}/, '.........$1.........');

const { givens: C, solution: solutionOfC } = generatePuzzle(random);

const zeros = (grid) => grid.replaceAll('.', '0');
const rows = (grid) => grid.match(/.{9}/g);
const block = (grid) => rows(grid).join('\n');
const sheet = (grid, delimiter, cell = (mark) => mark.replace('.', '')) =>
  rows(grid)
    .map((row) => [...row].map(cell).join(delimiter))
    .join('\n');
function framed(cells, rule, bar = '|') {
  const boxes = range(27).map((box) => cells.slice(3 * box, 3 * box + 3).join(' '));
  const lines = range(9).map((row) => ['', ...boxes.slice(3 * row, 3 * row + 3), ''].join(bar));
  return [0, 3, 6]
    .flatMap((row) => [rule, ...lines.slice(row, row + 3)])
    .concat(rule)
    .join('\n');
}
const withLine = (text, line, change) =>
  text
    .split('\n')
    .flatMap((row, index) => (index === line - 1 ? change(row) : row))
    .join('\n');
const asNumber = (mark) => (/\d/.test(mark) ? Number(mark) : mark);
const numbers = (grid) => rows(zeros(grid)).map((row) => [...row].map(asNumber));
const labelled = (text, labels, write) =>
  text
    .split('\n')
    .map((row, index) => write(labels[index], row))
    .join('\n');
const grids = (text) => readPuzzles(text).map(({ grid }) => grid);

const LAYOUTS = {
  'one line': (grid) => grid,
  'a line with other text': (grid) => `00af3c ${zeros(grid)} 2.5 by Zoë`,
  'a line in groups': (grid) => rows(grid).join(' '),
  'a line of fields': (grid) => [...zeros(grid)].join(','),
  'a line with its solution': (grid) => `"${zeros(grid)}","${solution}"`,
  XML: (grid) => `<created>2020-01-02</created>\n<game data='${zeros(grid)}' />`,
  'nine rows': block,
  'double spacing': (grid) => `${rows(grid).join('\n\n')}\n`,
  'a title with digits': (grid) => `Puzzle 123\n${block(zeros(grid))}`,
  'a number and a date': (grid) => `12.\n2024-05-01\n${block(grid)}`,
  'a Chinese title': (grid) => `第1题\n${block(grid)}`,
  'a frame': (grid) => framed([...grid], '+-----+-----+-----+'),
  'a frame of stars': (grid) => framed([...grid], '*-----------------*'),
  'a frame of dots': (grid) => framed([...grid], '.-----.-----.-----.'),
  'rules of nine dashes': (grid) => framed([...grid], '---------'),
  'box drawing': (grid) => framed([...grid], '├─────┼─────┼─────┤', '│'),
  'dashes in a frame': (grid) => framed([...grid.replaceAll('.', '-')], '---+---+---'),
  'a frame round empty cells': (grid) =>
    sheet(grid, ' │ ', (mark) => mark.replace('.', ' ')).replace(/^.*$/gm, '║ $& ║'),
  'spaces for blanks in boxes': (grid) => framed([...grid.replaceAll('.', ' ')], '+-----+'),
  'a labelled line in groups': (grid) => `Puzzle 7: ${rows(zeros(grid)).join(' ')}`,
  'a line with hashes for blanks': (grid) => grid.replaceAll('.', '#'),
  'a sheet with a date': (grid) => `2024-01-05,,,,,,,,\n${sheet(grid, ',')}`,
  ...Object.fromEntries(
    ['1/50', '20240105', '*** 5 ***'].map((title) => [
      `the title ${title}`,
      (grid) => `${title}\n${block(grid)}`,
    ]),
  ),
  commas: (grid) => sheet(grid, ','),
  semicolons: (grid) => sheet(grid, '; '),
  tabs: (grid) => sheet(grid, '\t'),
  'quoted fields': (grid) => sheet(grid, ',', (mark) => `"${mark.replace('.', '')}"`),
  'a sheet with a title': (grid) => `Sudoku 1,,,,,,,,\n${sheet(grid, ',')}`,
  'a Markdown table': (grid) => sheet(grid, ' | ').replace(/^.*$/gm, '| $& |'),
  'nested lists': (grid) =>
    `[${rows(zeros(grid))
      .map((row) => `[${[...row]}]`)
      .join(',\n')}]`,
  'lists under a key': (grid) => JSON.stringify({ id: 12, board: numbers(grid), rating: 2.5 }),
  'JSON with a cell on each line': (grid) => JSON.stringify({ board: numbers(grid) }, null, 2),
  'one list with null for a blank': (grid) =>
    JSON.stringify({ cells: [...grid].map((mark) => (mark === '.' ? null : asNumber(mark))) }),
  'rows in quotes under a key': (grid) => JSON.stringify({ rows: rows(grid) }),
  'an assignment': (grid) =>
    `p1 = [${rows(grid)
      .map((row) => `['${[...row].join("', '")}']`)
      .join(',\n      ')}]`,
  'an array in C': (grid) => `int grid[9][9] = {{${numbers(grid).join('},\n{')}}};`,
  'a link with commas': (grid) => `https://example.com/play/?s=${[...zeros(grid)]}&d=2`,
  'a link with escaped commas': (grid) => `https://example.com/?s=${[...zeros(grid)].join('%2C')}`,
  'placed digits': (grid) => `:0000:x:${grid.replace(/[1-6]/g, '+$&')}:::`,
  'a title in an old code page': (grid) => `${'\ufffd'.repeat(6)} 123\n${block(grid)}`,
  'letters down the side': (grid) =>
    `  1 2 3 4 5 6 7 8 9\n${labelled(sheet(grid, ' ', String), 'ABCDEFGHJ', (label, row) => `${label} | ${row} |`)}`,
  'numbers on both sides': (grid) =>
    `  A B C D E F G H I\n${labelled(block(grid), '123456789', (label, row) => `${label} ${row} ${label}`)}`,
  'r1 and c1': (grid) =>
    `c1 c2 c3 c4 c5 c6 c7 c8 c9\n${labelled(sheet(grid, ' ', String), '123456789', (label, row) => `r${label}: ${row}`)}`,
  'a sheet with an index': (grid) =>
    `,0,1,2,3,4,5,6,7,8\n${labelled(sheet(zeros(grid), ','), '012345678', (label, row) => `${label},${row}`)}`,
  'a saved game': (grid) =>
    `#B 01/02/2020\n[Puzzle]\n${block(grid)}\n[State]\n${block(solution)}\n[PencilMarks]\n${sheet(grid, ',', () => '12')}`,
  'full-width characters': (grid) =>
    sheet(zeros(grid), ',').replace(/./g, (mark) =>
      String.fromCharCode(mark.charCodeAt(0) + 0xfee0),
    ),
  'typed ellipses': (grid) => block(grid).replaceAll('...', '…'),
  ...Object.fromEntries(
    [...'0_xX*-?o·。〇#+'].map((mark) => [
      `${mark} for a blank`,
      (grid) => block(grid).replaceAll('.', mark),
    ]),
  ),
};

describe.each(Object.entries(LAYOUTS))('%s', (_, write) => {
  it('is read alone and in a collection, with any line ends and a byte-order mark', () => {
    expect(grids(write(A))).toEqual([A]);
    for (const end of ['\n', '\r\n', '\r']) {
      const text = `\ufeff${write(B)}\n\n${write(A)}\n${write(B)}\n`.replaceAll('\n', end);
      expect(grids(text)).toEqual([B, A, B]);
    }
  });

  it('is never misread when a given is lost', () => {
    const text = write(A.replace(/[1-9]/, '§'));
    expect(() => readPuzzles(`${B}\n${text}\n${B}`)).toThrow(PuzzleFileError);
  });
});

it('says on which line each puzzle starts', () => {
  expect(readPuzzles(`# Two\n\n${A}\nNext\n${block(B)}`)).toEqual([
    { grid: A, line: 3 },
    { grid: B, line: 5 },
  ]);
});

it('takes a cell with several candidates as blank', () => {
  const fitting = (cell) =>
    DIGITS.filter((digit) => PEERS[cell].every((peer) => A[peer] !== `${digit}`));
  const cells = CELLS.map((cell) => (A[cell] === '.' ? fitting(cell).join('') : A[cell]));
  const filled = cells.map((cell) => (cell.length === 1 ? cell : '.')).join('');
  expect(grids(framed(cells, `*${'-'.repeat(81)}*`))).toEqual([filled]);
});

it.each([
  ['every puzzle on a line', JSON.stringify([A, B]), [A, B]],
  [
    'many grids with dated titles',
    `Made 2024-05-01 12:00\n${block(A)}\n`.repeat(10),
    Array(10).fill(A),
  ],
  ['rows that lost their last tabs', sheet(A, '\t').replace(/\t+$/gm, ''), [A]],
  ['a full grid by itself', solution, [solution]],
  ['an empty grid', '.'.repeat(81), ['.'.repeat(81)]],
  ['a puzzle after its solution', `${solution};${A}`, [A]],
  ['solutions below their puzzles', [A, solution, C, solutionOfC].map(block).join('\n\n'), [A, C]],
  ['solutions above their puzzles', [B, solution, A, solutionOfC, C].join('\n'), [B, A, C]],
  ['answers at the end', [A, C, B, 'Answers', solution, solutionOfC].join('\n'), [A, C, B]],
  ['a solution under another key', JSON.stringify({ puzzle: numbers(A), solution }), [A]],
  ['a full grid that solves no other', [A, solutionOfC, B].join('\n'), [A, solutionOfC, B]],
  ['a full grid twice', `${solution}\n${solution}`, [solution, solution]],
  ['a first row that counts', block(`123456789${A.slice(9)}`), [`123456789${A.slice(9)}`]],
  ['a list in a comment', `# Digits [1, 2, 3, 4, 5, 6, 7, 8, 9]\n${A}`, [A]],
  ['puzzles under sections of their own', `[Easy]\n${block(A)}\n[Hard]\n${B}`, [A, B]],
  ['a sheet with empty rows around it', `,,,,,,,,\n${sheet(A, ',')}\n,,,,,,,,`, [A]],
  ['a sheet with empty columns around it', sheet(A, ',').replace(/^.*$/gm, ',$&,,'), [A]],
])('reads %s', (_, text, expected) => {
  expect(grids(text)).toEqual(expected);
});

it.each([
  ['a short row', withLine(block(A), 4, (row) => row.slice(1)), 'cell-count', 4, 8],
  ['a long row', withLine(sheet(A, ','), 2, (row) => `,${row}`), 'cell-count', 2, 10],
  [
    'a doubled key',
    withLine(sheet(zeros(A), ' '), 3, (row) => `37${row.slice(1)}`),
    'cell-count',
    3,
    10,
  ],
  ['a short line', `${A}\n${B.slice(1)}`, 'cell-count', 2, 80],
  ['a short numbered line', `#1 ${A}\n#2 ${B.slice(1)}`, 'cell-count', 2, 80],
  ['a line cut off', `${A}\n${B.slice(9, 23)}`, 'cell-count', 2, 14],
  ['a labelled line cut off', `one ${A}\ntwo 2000803000600700840`, 'stray-cells', 2, 0],
  ['a labelled line of two groups', `one ${A}\ntwo 200080300 060070084`, 'stray-cells', 2, 0],
  [
    'a number that would fill a short line',
    `No 1 ${rows(A).join(' ').slice(1)}`,
    'stray-cells',
    1,
    0,
  ],
  ['spaces for blanks', '  3 2 6  \n'.repeat(9), 'unmarked-blanks', 1, 3],
  ['a lost tab', withLine(sheet(B, '\t'), 5, (row) => `5${row.slice(1)}`), 'cell-count', 5, 8],
  ['a short puzzle beside its solution', `${zeros(A).slice(2)},${solution}`, 'cell-count', 1, 79],
  ['a puzzle turned into a number', `8.02E+80,${solution}`, 'cell-count', 1, 8],
  [
    'a missing row',
    `${withLine(block(A), 2, () => [])}\n\n${block(B)}\n${rows(A)[0]}`,
    'row-count',
    1,
    8,
  ],
  ['a row too many', `Title\n987654321\n${block(A)}`, 'row-count', 2, 10],
  [
    'a word in a sheet',
    withLine(sheet(solution, ','), 5, (row) => `NaN${row.slice(1)}`),
    'bad-cell',
    5,
    1,
  ],
  ['a word beside one digit', withLine(sheet(A, ','), 2, () => ',,,NaN,,,8,,'), 'bad-cell', 2, 4],
  ['a letter', withLine(block(A), 6, (row) => `${row.slice(0, 8)}b`), 'bad-cell', 6, 9],
  ['words on every row', `${B}\n${block(A).replace(/^/gm, 'row ')}`, 'bad-cell', 2, 1],
  [
    'a short list',
    JSON.stringify({ board: numbers(A).with(1, [1, 2, 3, 4, 5, 6, 7, 0]) }, null, 1),
    'cell-count',
    15,
    8,
  ],
  ['a short line of placed digits', A.slice(1).replace(/\d/g, '+$&'), 'cell-count', 1, 80],
  ['blanks in an old code page', `${B}\n${A.replaceAll('.', '\ufffd')}`, 'stray-cells', 2, 0],
  ['nothing', '', 'no-puzzle', 0, 0],
  ['only prose', 'Dear reader,\nthere is none.', 'no-puzzle', 0, 0],
  ['UTF-16', new TextDecoder().decode(Buffer.from(A, 'utf16le')), 'not-text', 0, 0],
])('refuses %s', (_, text, reason, line, count) => {
  expect(() => readPuzzles(text)).toThrow(expect.objectContaining({ reason, line, count }));
});

it('explains itself in English', () => {
  const text = withLine(block(A), 4, (row) => row.slice(1));
  expect(() => readPuzzles(text)).toThrow('line 4 has 8 cells');
});
