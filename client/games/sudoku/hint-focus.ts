import { boxAround } from '../../../shared/games/sudoku/houses.ts';
import type { Step, Technique } from '../../../shared/games/sudoku/step.ts';

/** Techniques that are spotted by scanning the whole grid for one digit. */
const BY_DIGIT: Technique[] = [
  'x-wing',
  'swordfish',
  'jellyfish',
  'skyscraper',
  'two-string-kite',
  'turbot-fish',
  'empty-rectangle',
  'three-link-fish',
  'four-link-fish',
  'x-cycle',
  'x-chain',
];

type Focus = { digit: number } | { house: number; isWhole: boolean };

/** All that a hint's first stage gives away. `isWhole` is false if the pattern only starts there. */
export function focusOf({ technique, variant, digits, houses, cells, links }: Step): Focus {
  if (BY_DIGIT.includes(technique)) return { digit: digits[0] };
  // A pattern that has types reaches beyond the house in which its type is settled.
  const isSpread = houses.length === 0 || variant !== undefined;
  if (!isSpread) return { house: houses[0], isWhole: true };
  return { house: boxAround(cells.at(0) ?? links[0].from.cells[0]), isWhole: false };
}
