import type { Advice } from '../../../../shared/games/sudoku/advice.ts';
import './drawing.css';
import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Hint } from '../../../../shared/games/sudoku/hint.ts';
import type { Candidate, Claim, Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import { cellShape, groupShape, houseShape, linkShape, markShape, rayShape } from './shapes.ts';

/** Which of a technique's houses are the ones that lose candidates; these are drawn dashed. */
const COVERS: Partial<Record<Technique, number[]>> = {
  'direct-pointing': [1],
  'direct-claiming': [1],
  pointing: [1],
  claiming: [1],
  'x-wing': [2, 3],
  swordfish: [3, 4, 5],
  jellyfish: [4, 5, 6, 7],
};

const candidatesOf = ({ cells, digit }: Claim): Candidate[] =>
  cells.map((cell) => ({ cell, digit }));

function singleShapes({ technique, houses, cells, links, candidates }: Step): SVGTemplateResult[] {
  return [
    ...links.map(rayShape),
    // A naked single's box is only where to look, and no part of the reasoning.
    ...(technique === 'hidden-single' ? [houseShape(houses[0], 'base')] : []),
    ...cells.map((cell) => cellShape(cell, 'filled')),
    ...candidates.map((candidate) => markShape(candidate, 'gone')),
  ];
}

/** Hollow marks are false and solid ones true, once the start of the chain is supposed false. */
function chainShapes({ houses, links }: Step): SVGTemplateResult[] {
  const strong = links.filter((link) => link.strong);
  const groups = strong
    .flatMap(({ from, to }) => [from, to])
    .filter(({ cells }) => cells.length > 1);
  return [
    ...houses.map((house) => houseShape(house, 'tint')),
    ...groups.map(groupShape),
    ...links.map(linkShape),
    ...strong.flatMap(({ from }) => candidatesOf(from)).map((mark) => markShape(mark, 'key')),
    ...strong.flatMap(({ to }) => candidatesOf(to)).map((mark) => markShape(mark, 'true')),
  ];
}

/** The candidates of a pattern of which one is shown to be true. */
function certainMarks({ technique, variant, digits, candidates, links }: Step): Candidate[] {
  if (technique.endsWith('wing') && digits.length > 1 && variant !== 2) {
    return candidates.filter(({ digit }) => digit === digits.at(-1));
  }
  return links.flatMap(({ from, to, strong }) => (strong ? [from, to].flatMap(candidatesOf) : []));
}

function patternShapes(step: Step): SVGTemplateResult[] {
  const { technique, variant, houses, cells, links, candidates } = step;
  const look = variant === undefined ? 'base' : 'tint';
  return [
    ...houses.map((house, index) =>
      houseShape(house, COVERS[technique]?.includes(index) ? 'cover' : look),
    ),
    ...cells.map((cell) => cellShape(cell, 'blank')),
    ...links.filter((link) => !link.strong).map(linkShape),
    ...candidates.map((candidate) => markShape(candidate, 'key')),
    ...certainMarks(step).map((candidate) => markShape(candidate, 'true')),
  ];
}

function reasonShapes(step: Step): SVGTemplateResult[] {
  if (step.technique === 'hidden-single' || step.technique === 'naked-single')
    return singleShapes(step);
  return step.candidates.length === 0 ? chainShapes(step) : patternShapes(step);
}

function stepShapes(step: Step): SVGTemplateResult[] {
  return [
    ...step.placed.map(({ cell }) => cellShape(cell, 'target')),
    ...reasonShapes(step),
    ...step.eliminated.map((candidate) => markShape(candidate, 'struck')),
    ...step.placed.map((candidate) => markShape(candidate, 'true')),
  ];
}

function adviceShapes(advice: Advice): SVGTemplateResult[] {
  if (advice.kind === 'step') return stepShapes(advice.step);
  const target = cellShape(advice.cell, 'target');
  return advice.kind === 'stuck' ? [target, markShape(advice, 'true')] : [target];
}

function hintShapes(hint: Hint): SVGTemplateResult[] {
  if (hint.stage === 'why') return adviceShapes(hint.advice);
  return hint.stage === 'where' && 'house' in hint.focus
    ? [houseShape(hint.focus.house, 'base')]
    : [];
}

/** Fills its positioned parent, which must be exactly the 81 cells. The hint's text says the same. */
export function hintDrawing(hint: Hint): TemplateResult {
  return html`<svg class="hint-drawing" viewBox="0 0 9 9" aria-hidden="true">
    ${hintShapes(hint)}
  </svg>`;
}
