import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { generatePuzzle } from '../../server/games/sudoku/generate.ts';
import { solve } from '../../server/games/sudoku/solve.ts';
import { newSeed } from '../../server/random-ids.ts';
import { readPuzzles } from '../../shared/games/sudoku/files/read.ts';
import { Random } from '../../shared/match/random.ts';
import { range } from '../../shared/range.ts';
import { generateWithAlgorithmTs, gridOfCover, solveWithDancingLinks } from './sudoku-peers.ts';

const ROUNDS = 7;
const ROUND_MICROSECONDS = 200_000;
const OWN_PUZZLES = 1000;
const GENERATED_A_PASS = 20;

const random = new Random(newSeed('benchmark'), 'puzzle');
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** CPU time, which other work on the machine disturbs less than it does the clock. */
function microsecondsEach(items, work) {
  const start = process.cpuUsage();
  for (let passes = 1; ; passes++) {
    for (const item of items) work(item);
    const { user, system } = process.cpuUsage(start);
    if (user + system >= ROUND_MICROSECONDS) return (user + system) / (passes * items.length);
  }
}

/** The two take turns, so that a busy spell falls on both. The first round only warms up. */
function compare(task, items, ours, peerName, peers) {
  const rounds = range(ROUNDS + 1)
    .map(() => [microsecondsEach(items, ours), microsecondsEach(items, peers)])
    .slice(1);
  const [own, peer] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const ratios = rounds.map((round) => round[1] / round[0]);
  console.log(
    `${task}: Gridhall ${own.toFixed(1)} µs, ${peerName} ${peer.toFixed(1)} µs, ` +
      `${(peer / own).toFixed(1)} times as fast ` +
      `(rounds: ${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)})`,
  );
}

function compareSolvers(name, grids) {
  const answer = (solutions) => (solutions.length === 1 ? solutions[0] : solutions.length);
  for (const grid of grids) {
    if (answer(solve(grid, 2)) !== answer(solveWithDancingLinks(grid).map(gridOfCover))) {
      throw new Error(`The solvers disagree on ${grid}`);
    }
  }
  const task = `Solve ${name} (${grids.length})`;
  compare(task, grids, (grid) => solve(grid, 2), 'dancing-links', solveWithDancingLinks);
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
console.log(`CPU time for one puzzle, median of ${ROUNDS} rounds`);

const files = process.argv.slice(2);
for (const file of files) {
  const grids = readPuzzles(readFileSync(file, 'utf8')).map(({ grid }) => grid);
  compareSolvers(basename(file), grids);
}
if (files.length === 0) {
  const grids = range(OWN_PUZZLES).map(() => generatePuzzle(random).givens);
  compareSolvers('generated minimal puzzles', grids);
}
compare(
  'Generate minimal puzzles',
  range(GENERATED_A_PASS),
  () => generatePuzzle(random),
  '@algorithm.ts/sudoku',
  generateWithAlgorithmTs,
);
