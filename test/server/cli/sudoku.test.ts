import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { generatePuzzle } from '../../../server/games/sudoku/generate.ts';
import { solve } from '../../../server/games/sudoku/solve.ts';
import { newSeed } from '../../../server/random-ids.ts';
import { countBlanks } from '../../../shared/games/sudoku/grid.ts';
import { Random } from '../../../shared/match/random.ts';
import { gridhall, temporaryFolder } from '../../support/server/built-server.ts';

const folder = temporaryFolder();
afterAll(folder.remove);

const { givens, solution } = generatePuzzle(new Random(newSeed('commands'), 'puzzle'));
const sudoku = (...args) => gridhall(['sudoku', ...args]);
function fileOf(name, text) {
  writeFileSync(join(folder.path, name), text);
  return join(folder.path, name);
}

it('answers each puzzle of a file or of standard input', async () => {
  const text = `\ufeff${[givens, '11'.padEnd(81, '.'), '1'.padEnd(81, '.')].join('\r\n')}`;
  const piped = sudoku('solve', '-');
  piped.child.stdin.end(text);
  for (const { exited } of [piped, sudoku('solve', fileOf('three.txt', text))]) {
    expect(await exited).toEqual({ code: 0, stdout: `${solution}\nnone\nmany\n`, stderr: '' });
  }
});

const SOLUTIONS = [
  '531627984629184573487359126213578469958246317746913258895462731174835692362791845',
  '457139628296875143813246759964321875378654291125987436581792364642513987739468512',
  '634578219927631548851294736763842951518963472249715683486159327175326894392487165',
];

it.each([
  ['solution-below.txt', 3],
  ['utf16.txt', 3],
  ['cp1251-titles.txt', 2],
  ['placed-digits.txt', 1],
  ['array-under-a-key.json', 1],
  ['labels.txt', 1],
  ['link-with-commas.txt', 1],
])('solves %s', async (name, count) => {
  const file = fileURLToPath(new URL(`../../fixtures/sudoku-files/${name}`, import.meta.url));
  const stdout = `${SOLUTIONS.slice(0, count).join('\n')}\n`;
  expect(await sudoku('solve', file).exited).toEqual({ code: 0, stdout, stderr: '' });
});

it('solves a collection of 4 MB', async () => {
  const file = fileOf('large.txt', `.${solution.slice(1)}\n`.repeat(50_000));
  const { code, stdout } = await sudoku('solve', file).exited;
  expect([code, stdout === `${solution}\n`.repeat(50_000)]).toEqual([0, true]);
});

it('refuses a pipe that passes the limit, without waiting for its end', async () => {
  const { child, exited } = sudoku('solve', '-');
  // The command leaves while this is still being written.
  child.stdin.on('error', () => undefined).write(`${givens}\n`.repeat(420_000));
  expect(await exited).toMatchObject({ code: 1, stderr: expect.stringContaining('32 MiB') });
});

it('generates the same puzzles from the same seed, whatever the case of the level', async () => {
  const generate = (level, seed) =>
    sudoku('generate', '--level', level, '--count', '3', '--seed', seed).exited;
  const [first, again, other] = await Promise.all([
    generate('easy', 'a'),
    generate('EASY', 'a'),
    generate('easy', 'b'),
  ]);
  const puzzles = [...new Set(first.stdout.trimEnd().split('\n'))];
  expect(puzzles.map((grid) => [countBlanks(grid), solve(grid, 2).length])).toEqual(
    Array(3).fill([15, 1]),
  );
  expect(again).toEqual(first);
  expect(other.stdout).not.toBe(first.stdout);
});

it.each([
  ['solve', fileOf('many.txt', `${givens}\n`.repeat(12_000))],
  ['generate', '--level', 'easy', '--count', '999999999'],
])('ends %s quietly when its reader leaves', async (...args) => {
  const { child, exited } = sudoku(...args);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
});

it.each([
  [/bad.txt: line 2 has 80 cells/, ['solve', fileOf('bad.txt', `${givens}\n${givens.slice(1)}`)]],
  [/: no such file or directory$/m, ['solve', join(folder.path, 'missing.txt')]],
  [/one of easy, standard/, ['generate', '--level', 'tough', '--count', '1']],
  [/whole number/, ['generate', '--level', 'easy', '--count', '1.5']],
  [/unknown command/, ['solv']],
])('fails with one line that matches %s', async (cause, args) => {
  const { code, stdout, stderr } = await sudoku(...args).exited;
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([
    1,
    '',
    [expect.stringMatching(cause)],
  ]);
});

it.each(['solve', 'generate'])('has --help for %s', async (command) => {
  expect(await sudoku(command, '--help').exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Usage: gridhall sudoku ${command}`),
  });
});

it('grades a puzzle by its hardest technique, and no grid without one solution', async () => {
  const lastCell = `.${solution.slice(1)}`;
  const file = fileOf(
    'graded.txt',
    [lastCell, '11'.padEnd(81, '.'), '1'.padEnd(81, '.')].join('\n'),
  );
  const { code, stdout } = await sudoku('grade', file).exited;
  expect(code).toBe(0);
  expect(stdout).toMatch(/^1\.\d hidden single.*\n\? unrated\n\? unrated\n$/i);
});
