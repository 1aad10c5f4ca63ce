import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
  [/1 MiB/, ['solve', fileOf('large.txt', `${givens}\n`.repeat(13_000))]],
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
