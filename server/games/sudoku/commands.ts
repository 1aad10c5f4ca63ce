import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Command, InvalidArgumentError } from 'commander';
import { checkPuzzleFileSize, readPuzzles } from '../../../shared/games/sudoku/files/read.ts';
import type { Grid } from '../../../shared/games/sudoku/grid.ts';
import { sudokuRace } from '../../../shared/games/sudoku/modes.ts';
import type { SudokuOptions } from '../../../shared/games/sudoku/schemas.ts';
import { Random } from '../../../shared/match/random.ts';
import { explained } from '../../cli/explained.ts';
import { printLines } from '../../cli/print-lines.ts';
import { newSeed } from '../../random-ids.ts';
import { dealSudoku } from './deal.ts';
import { rate } from './rate.ts';
import { solve } from './solve.ts';
import { TECHNIQUE_NAMES } from './techniques/names.ts';

/** Each level of the game's schema has a leaderboard. */
const LEVELS = sudokuRace.leaderboards.map(({ options }) => options.level).join(', ');

/** About 400,000 puzzles, which is eight times the well-known collections. */
const MAX_FILE_MIB = 32;

export function sudokuCommand(): Command {
  // A suggestion would put a second line under an error.
  const sudoku = new Command('sudoku')
    .description('work with sudoku puzzles')
    .showSuggestionAfterError(false);

  addFileCommand(sudoku, 'solve', 'print a line a puzzle: its 81 digits, "none" or "many"', answer);
  addFileCommand(sudoku, 'grade', 'print a line a puzzle: its rating and hardest technique', grade);

  sudoku
    .command('generate')
    .description('print new puzzles, one a line, with "." for a blank')
    .requiredOption('--level <level>', `one of ${LEVELS}`, parseLevel)
    .requiredOption('--count <number>', 'how many puzzles', parseCount)
    .option('--seed <text>', 'any text; the same seed gives the same puzzles')
    .action(({ level, count, seed }: { level: SudokuOptions; count: number; seed?: string }) => {
      const random = new Random(newSeed(seed), 'puzzle');
      return printLines(count, () => dealSudoku(level, random).givens);
    });

  return sudoku;
}

/** A command that prints a line for each puzzle of a file. */
function addFileCommand(
  parent: Command,
  name: string,
  description: string,
  lineFor: (grid: Grid) => string,
): void {
  parent
    .command(name)
    .description(description)
    .argument('<file>', 'a puzzle file, or - for standard input')
    .action(async (path: string) => {
      const subject = path === '-' ? 'standard input' : path;
      const puzzles = await explained(subject, async () => readPuzzles(await readText(path)));
      await printLines(puzzles.length, (index) => lineFor(puzzles[index].grid));
    });
}

async function readText(path: string): Promise<string> {
  const source: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of source) {
    bytes += chunk.length;
    checkPuzzleFileSize(bytes, MAX_FILE_MIB);
    chunks.push(chunk);
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

function answer(grid: Grid): string {
  const solutions = solve(grid, 2);
  if (solutions.length === 0) return 'none';
  return solutions.length === 1 ? solutions[0] : 'many';
}

/** Techniques assume one solution, so any other puzzle has no rating. */
function grade(grid: Grid): string {
  const rated = solve(grid, 2).length === 1 ? rate(grid) : undefined;
  return rated ? `${rated.rating.toFixed(1)} ${TECHNIQUE_NAMES[rated.technique]}` : '? unrated';
}

function parseLevel(text: string): SudokuOptions {
  const parsed = sudokuRace.rules.optionsSchema.safeParse({ level: text.toLowerCase() });
  if (!parsed.success) throw new InvalidArgumentError(`Expected one of ${LEVELS}.`);
  return parsed.data;
}

function parseCount(text: string): number {
  if (!/^0*[1-9]\d{0,8}$/.test(text)) {
    throw new InvalidArgumentError('Expected a whole number from 1 to 999999999.');
  }
  return Number(text);
}
