import { CELLS, PEERS } from '../../../../shared/games/sudoku/grid.ts';
import { HOUSES_OF } from '../../../../shared/games/sudoku/houses.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Candidate } from '../../../../shared/games/sudoku/step.ts';
import { digitsIn, sizeOf } from './masks.ts';
import { sees, type Position } from './position.ts';

/** The links that a chain may use, besides the weak ones between cells on one digit. */
export interface LinkRules {
  /** A digit has two places in a house. */
  strongInHouse: boolean;
  /** A cell has two candidates. */
  strongInCell: boolean;
  weakInCell: boolean;
}

/** Links are lists of indexes into `nodes`, one list for each node. */
export interface LinkGraph {
  nodes: Candidate[];
  strong: number[][];
  weak: number[][];
}

/** Whether two candidates cannot both be true. */
export function excludes(one: Candidate, other: Candidate): boolean {
  if (one.cell === other.cell) return one.digit !== other.digit;
  return one.digit === other.digit && sees(one.cell, other.cell);
}

export function linkGraph(position: Position, rules: LinkRules): LinkGraph {
  const nodes = position.candidatesIn(CELLS);
  const indexes = new Uint16Array(81 * 10);
  nodes.forEach(({ cell, digit }, index) => (indexes[cell * 10 + digit] = index));
  const cellmates = ({ cell, digit }: Candidate): number[] =>
    digitsIn(position.marks[cell] & ~maskOf(digit)).map((other) => indexes[cell * 10 + other]);

  const strong = nodes.map((node) => {
    const { cell, digit } = node;
    const links = rules.strongInCell && sizeOf(position.marks[cell]) === 2 ? cellmates(node) : [];
    for (const house of rules.strongInHouse ? HOUSES_OF[cell] : []) {
      if (sizeOf(position.places(house, digit)) !== 2) continue;
      const [first, second] = position.cellsFor(house, digit);
      links.push(indexes[(first === cell ? second : first) * 10 + digit]);
    }
    return links;
  });
  const weak = nodes.map((node) => {
    const links = rules.weakInCell ? cellmates(node) : [];
    for (const peer of PEERS[node.cell]) {
      if (position.has(peer, node.digit)) links.push(indexes[peer * 10 + node.digit]);
    }
    // A chain could not go on from a candidate without a strong link.
    return links.filter((link) => strong[link].length > 0);
  });
  return { nodes, strong, weak };
}
