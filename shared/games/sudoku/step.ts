import * as z from 'zod/mini';
import { intBetween } from '../../match/options.ts';
import { listOf } from '../../protocol/list.ts';

// Replays keep steps for ever: an id, or what a field means for it, may be added but not changed.

export const techniqueSchema = z.enum([
  'hidden-single',
  'naked-single',
  'direct-pointing',
  'direct-claiming',
  'direct-hidden-pair',
  'direct-hidden-triple',
  'pointing',
  'claiming',
  'naked-pair',
  'naked-triple',
  'naked-quad',
  'hidden-pair',
  'hidden-triple',
  'hidden-quad',
  'x-wing',
  'swordfish',
  'jellyfish',
  'skyscraper',
  'two-string-kite',
  'turbot-fish',
  'empty-rectangle',
  'three-link-fish',
  'four-link-fish',
  'xy-wing',
  'xyz-wing',
  'wxyz-wing',
  'vwxyz-wing',
  'uvwxyz-wing',
  'unique-rectangle',
  'unique-loop',
  'bug',
  'x-cycle',
  'xy-cycle',
  'alternating-cycle',
  'x-chain',
  'xy-chain',
  'alternating-chain',
]);
export type Technique = z.infer<typeof techniqueSchema>;

/** No list of a step is longer than the grid has candidates. */
const list = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> => listOf(item, 81 * 9);
const cell = intBetween(0, 80);
const digit = intBetween(1, 9);
/** An index into HOUSES: the rows, then the columns, then the boxes. */
const house = intBetween(0, 26);

export const candidateSchema = z.object({ cell, digit });
export type Candidate = z.infer<typeof candidateSchema>;

/** The claim that the digit is in one of the cells. */
const claimSchema = z.object({ cells: list(cell).check(z.minLength(1)), digit });
export type Claim = z.infer<typeof claimSchema>;

/** Of its two claims at least one holds if the link is strong, and at most one if it is weak. */
const linkSchema = z.object({
  from: claimSchema,
  to: claimSchema,
  strong: z.boolean(),
  /** Where a strong link between cells holds. */
  house: z.optional(house),
});
export type Link = z.infer<typeof linkSchema>;

/** One deduction. The module that finds a technique says what its pattern puts in each list. */
export const stepSchema = z.object({
  technique: techniqueSchema,
  /** The technique's type, where solvers number several. */
  variant: z.optional(intBetween(1, 9)),
  /** On Sudoku Explainer's scale. */
  rating: z.number(),
  placed: list(candidateSchema),
  eliminated: list(candidateSchema),
  // The pattern: what the reasoning is about.
  digits: list(digit),
  houses: list(house),
  cells: list(cell),
  candidates: list(candidateSchema),
  links: list(linkSchema),
});
export type Step = z.infer<typeof stepSchema>;
