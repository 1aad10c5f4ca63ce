import { boxAround } from './houses.ts';
import type { Step, Technique } from './step.ts';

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

/**
 * All that a hint's first stage gives away: a digit, or a house in which there is a digit to place,
 * in which a pattern of candidates lies, or in which one only starts.
 */
export type Focus = { digit: number } | { house: number; holds: 'digit' | 'pattern' | 'start' };

export function focusOf(step: Step): Focus {
  const { technique, variant, placed, digits, houses, cells, links } = step;
  if (BY_DIGIT.includes(technique)) return { digit: digits[0] };
  // A pattern that has types reaches beyond the house in which its type is settled.
  const isSpread = houses.length === 0 || variant !== undefined;
  if (!isSpread) return { house: houses[0], holds: placed.length > 0 ? 'digit' : 'pattern' };
  return { house: boxAround(cells.at(0) ?? links.at(0)?.from.cells[0] ?? 0), holds: 'start' };
}
