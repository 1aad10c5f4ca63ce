import { CELLS, DIGITS } from '../../../../shared/games/sudoku/grid.ts';
import { ALL_HOUSES, kindOf } from '../../../../shared/games/sudoku/houses.ts';
import type { Candidate, Link, Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import { easiest, makeStep, plusTenths, type Finder } from './finder.ts';
import type { Position } from './position.ts';
import { cellSet, splitsOf, type Split } from './splits.ts';

// Short chains on one digit. `links` alternate, strong first and last, so the digit is at one end
// of the chain or the other. An end of a link may be a group: cells in one box and one line.

function chainsOn(position: Position, digit: number, length: number, floor: number): Step[] {
  const splits: Split[] = [];
  for (const house of ALL_HOUSES) splits.push(...splitsOf(house, position.places(house, digit)));
  if (splits.length === 0) return [];
  const places = cellSet(CELLS.filter((cell) => position.has(cell, digit)));
  const followers = new Map(
    splits.map((split) => [
      split,
      splits.filter(({ from }) => (from.set & split.to.sight) === from.set),
    ]),
  );
  const steps: Step[] = [];
  const chain: Split[] = [];
  const extend = (last: Split, used: bigint, targets: bigint): void => {
    // A chain that runs through all its targets holds a shorter one that does as well.
    if (targets === 0n) return;
    chain.push(last);
    if (chain.length < length) {
      for (const next of followers.get(last) ?? []) {
        if ((next.set & used) === 0n) extend(next, used | next.set, targets & ~next.set);
      }
    } else if ((targets & last.to.sight) !== 0n) {
      const eliminated = position.seenByAll([...chain[0].from.cells, ...last.to.cells], digit);
      steps.push(stepOf(chain, digit, floor, eliminated));
    }
    chain.pop();
  };
  for (const first of splits) extend(first, first.set, first.from.sight & places & ~first.set);
  return steps;
}

/** What a chain of two links is called, and the tenths that its shape adds to any chain's rating. */
function shapeOf(chain: Split[]): [Technique, number] {
  const grouped = chain.filter(({ from, to }) => from.cells.length + to.cells.length > 2);
  const kinds = new Set(chain.map(({ house }) => kindOf(house)));
  if (grouped.length > 0) {
    const isRectangle =
      grouped.length === 1 && kindOf(grouped[0].house) === 'box' && kinds.size > 1;
    return [isRectangle ? 'empty-rectangle' : 'turbot-fish', 3];
  }
  if (kinds.has('box')) return ['turbot-fish', 2];
  return kinds.size === 1 ? ['skyscraper', 0] : ['two-string-kite', 1];
}

function stepOf(chain: Split[], digit: number, floor: number, eliminated: Candidate[]): Step {
  const [shape, tenths] = shapeOf(chain);
  const longer = chain.length === 3 ? 'three-link-fish' : 'four-link-fish';
  const links = chain.flatMap(({ house, from, to }, index): Link[] => {
    const [start, end] = [
      { cells: [...from.cells], digit },
      { cells: [...to.cells], digit },
    ];
    const strong = { from: start, to: end, strong: true, house };
    if (index === 0) return [strong];
    return [
      { from: { cells: [...chain[index - 1].to.cells], digit }, to: start, strong: false },
      strong,
    ];
  });
  return makeStep(chain.length === 2 ? shape : longer, plusTenths(floor, tenths), {
    eliminated,
    digits: [digit],
    houses: chain.map(({ house }) => house),
    links,
  });
}

function turbot(floor: number, strongLinks: number): Finder {
  return {
    floor,
    find: (position) =>
      easiest(DIGITS.flatMap((digit) => chainsOn(position, digit, strongLinks, floor))),
  };
}

export const turbots: Finder[] = [turbot(4.0, 2), turbot(5.4, 3), turbot(5.8, 4)];
