import { writeFileSync } from 'node:fs';
import { gridOf } from '../../server/games/sudoku/digits.ts';
import { disguised, makeStage, newDisguise } from '../../server/games/sudoku/drills/disguise.ts';
import { generatePuzzle } from '../../server/games/sudoku/generate.ts';
import { easiestStep } from '../../server/games/sudoku/techniques/ladder.ts';
import { Position } from '../../server/games/sudoku/techniques/position.ts';
import { CELLS } from '../../shared/games/sudoku/grid.ts';
import { digitsOfMask, fitting } from '../../shared/games/sudoku/notes.ts';
import { range } from '../../shared/range.ts';
import { randomFrom } from '../support/games/matches.ts';

// Writes the stock of positions for practising techniques, from puzzles that it generates and solves.

const PUZZLES = Number(process.argv[2] ?? 30_000);
const [WANTED, ENOUGH] = [12, 3];
/** A longer chain is no exercise. */
const CEILING = 7.3;

const random = randomFrom('drills');
const resultOf = ({ technique, placed, eliminated }, disguise = (same) => same) =>
  technique +
  [...placed, ...eliminated]
    .map(disguise)
    .map(({ cell, digit }) => `${cell} ${digit}`)
    .sort();

/** If there were a second step as easy, some disguise would most likely show it first. */
const isOnlyOne = (stage, step) =>
  range(10).every(() => {
    const disguise = newDisguise(random);
    const { digits, struck } = disguised(stage, disguise);
    return resultOf(easiestStep(new Position(digits, struck))) === resultOf(step, disguise);
  });

function stageOf(position) {
  const digits = gridOf(position.digits);
  const struck = CELLS.flatMap((cell) =>
    digitsOfMask(fitting(digits, cell) & ~position.marks[cell]).map((digit) => ({ cell, digit })),
  );
  return { digits, struck };
}

const found = new Map();
for (const _ of range(PUZZLES)) {
  const [position, taken] = [new Position(generatePuzzle(random).givens), new Set()];
  for (
    let step;
    position.blanks > 0 && (step = easiestStep(position, CEILING));
    position.apply(step)
  ) {
    const { technique, rating } = step;
    const row = found.get(technique) ?? { rating, stages: [] };
    found.set(technique, { ...row, rating: Math.min(rating, row.rating) });
    if (row.stages.length === WANTED || taken.has(technique) || position.blanks < 20) continue;
    const stage = stageOf(position);
    if (!isOnlyOne(stage, step)) continue;
    row.stages.push(makeStage(stage));
    taken.add(technique);
  }
}
const rows = [...found].sort(([, a], [, b]) => a.rating - b.rating);
console.log(rows.map(([technique, { stages }]) => `${technique} ${stages.length}`).join(', '));
const stock = rows.flatMap(([technique, { stages }]) =>
  stages.length >= ENOUGH ? [[technique, stages]] : [],
);
writeFileSync(
  'server/games/sudoku/drills/stock.json',
  `${JSON.stringify(Object.fromEntries(stock), null, 2)}\n`,
);
