import { CELLS, HOUSES, PEERS } from '../../../../shared/games/sudoku/grid.ts';
import { ALL_HOUSES } from '../../../../shared/games/sudoku/houses.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Link, Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import { easiest, makeStep, plusTenths, type Finder } from './finder.ts';
import { choices, digitsIn, pick, sizeOf } from './masks.ts';
import { sees, type Position } from './position.ts';

const weakLink = (cell: number, others: number[], digit: number): Link => ({
  from: { cells: [cell], digit },
  to: { cells: others, digit },
  strong: false,
});

/** `cells` are a pivot and two pincers, which hold x or z and y or z; `digits` are x, y and z. */
function pivotWing(technique: Technique, rating: number, pivotSize: number): Finder {
  const find = (position: Position): Step | undefined => {
    const { marks } = position;
    for (const pivot of CELLS.filter((cell) => sizeOf(marks[cell]) === pivotSize)) {
      const pincers = PEERS[pivot].filter((cell) => sizeOf(marks[cell]) === 2);
      for (const left of pincers) {
        for (const right of pincers) {
          const [shared, unshared] = [marks[left] & marks[right], marks[left] ^ marks[right]];
          if (sizeOf(shared) !== 1 || (marks[pivot] & ~shared) !== unshared) continue;
          const [x, y, z] = [marks[left] & unshared, marks[right] & unshared, shared].flatMap(
            digitsIn,
          );
          const cells = [pivot, left, right];
          const eliminated = position.seenByAll(
            cells.filter((cell) => position.has(cell, z)),
            z,
          );
          if (eliminated.length === 0) continue;
          return makeStep(technique, rating, {
            eliminated,
            digits: [x, y, z],
            cells,
            candidates: position.candidatesIn(cells),
            links: [weakLink(pivot, [left], x), weakLink(pivot, [right], y)],
          });
        }
      }
    }
    return undefined;
  };
  return { floor: rating, find };
}

/**
 * `cells` are a tip that holds x or z, then a body in `houses[0]` with one digit more than it has
 * cells; `digits` are x and z. The tip sees every x in the body, so z is in one or the other. In
 * variant 2 it sees every z too, and so each digit of the wing is in it exactly once.
 */
function wingParts(
  position: Position,
  tip: number,
  body: number[],
  digits: number,
): Partial<Step> | undefined {
  const holding = (cells: number[], digit: number): number[] =>
    cells.filter((cell) => position.has(cell, digit));
  const linked = digitsIn(position.marks[tip]).filter((digit) =>
    body.every((cell) => !position.has(cell, digit) || sees(cell, tip)),
  );
  if (linked.length === 0) return undefined;
  const [x] = linked;
  const [z] = digitsIn(position.marks[tip] & ~maskOf(x));
  const cells = [tip, ...body];
  const certain = linked.length === 2 ? digitsIn(digits) : [z];
  const eliminated = certain.flatMap((digit) => position.seenByAll(holding(cells, digit), digit));
  if (eliminated.length === 0) return undefined;
  return {
    variant: linked.length,
    eliminated,
    digits: [x, z],
    cells,
    candidates: position.candidatesIn(cells),
    links: linked.map((digit) => weakLink(tip, holding(body, digit), digit)),
  };
}

/** `tenths` is what the rating gains, by the number of candidates in the body's fullest cell. */
function bodyWing(
  technique: Technique,
  floor: number,
  bodySize: number,
  tenths: Partial<Record<number, number>>,
): Finder {
  function* steps(position: Position): Generator<Step> {
    const { marks } = position;
    const tips = CELLS.filter((cell) => sizeOf(marks[cell]) === 2);
    for (const house of ALL_HOUSES) {
      const houseMarks = HOUSES[house].map((cell) => marks[cell]);
      for (const { chosen, union } of choices(houseMarks, bodySize, bodySize + 1)) {
        const body = pick(HOUSES[house], chosen);
        for (const tip of tips) {
          if (marks[tip] & ~union || HOUSES[house].includes(tip)) continue;
          const parts = wingParts(position, tip, body, union);
          if (!parts) continue;
          const fullest = Math.max(...body.map((cell) => sizeOf(marks[cell])));
          yield makeStep(technique, plusTenths(floor, tenths[fullest] ?? 0), {
            ...parts,
            houses: [house],
          });
        }
      }
    }
  }
  return { floor, find: (position) => easiest(steps(position)) };
}

export const wings: Finder[] = [
  pivotWing('xy-wing', 4.2, 2),
  pivotWing('xyz-wing', 4.4, 3),
  bodyWing('wxyz-wing', 5.5, 3, { 3: 1 }),
  bodyWing('vwxyz-wing', 6.2, 4, { 2: 1, 3: 2, 4: 1 }),
  bodyWing('uvwxyz-wing', 6.6, 5, {}),
];
