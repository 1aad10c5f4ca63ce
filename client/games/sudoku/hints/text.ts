import { msg, str } from '@lit/localize';
import type { Focus } from '../../../../shared/games/sudoku/focus.ts';
import type { Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import {
  fish,
  hiddenSingle,
  hiddenSubset,
  intersection,
  nakedSingle,
  nakedSubset,
} from './basics.ts';
import { chain, cycle } from './chains.ts';
import { bodyWing, bug, pivotWing, uniqueLoop } from './patterns.ts';
import { cellName, houseName, type Explanation } from './phrases.ts';

export { techniqueName } from '../technique-names.ts';
export { cellName };

const EXPLAINERS: Record<Technique, (step: Step) => Explanation> = {
  'hidden-single': hiddenSingle,
  'naked-single': nakedSingle,
  'direct-pointing': intersection,
  'direct-claiming': intersection,
  'direct-hidden-pair': hiddenSubset,
  'direct-hidden-triple': hiddenSubset,
  pointing: intersection,
  claiming: intersection,
  'naked-pair': nakedSubset,
  'naked-triple': nakedSubset,
  'naked-quad': nakedSubset,
  'hidden-pair': hiddenSubset,
  'hidden-triple': hiddenSubset,
  'hidden-quad': hiddenSubset,
  'x-wing': fish,
  swordfish: fish,
  jellyfish: fish,
  skyscraper: chain,
  'two-string-kite': chain,
  'turbot-fish': chain,
  'empty-rectangle': chain,
  'three-link-fish': chain,
  'four-link-fish': chain,
  'xy-wing': pivotWing,
  'xyz-wing': pivotWing,
  'wxyz-wing': bodyWing,
  'vwxyz-wing': bodyWing,
  'uvwxyz-wing': bodyWing,
  'unique-rectangle': uniqueLoop,
  'unique-loop': uniqueLoop,
  bug,
  'x-cycle': cycle,
  'xy-cycle': cycle,
  'alternating-cycle': cycle,
  'x-chain': chain,
  'xy-chain': chain,
  'alternating-chain': chain,
};

/** A hint's first stage, which names only a region or a digit. */
export function whereToLook(focus: Focus): string {
  if ('digit' in focus)
    return msg(str`Look at where ${focus.digit} can go, across the whole grid.`);
  const house = houseName(focus.house);
  if (focus.holds === 'start') return msg(str`Look at the candidates, starting in ${house}.`);
  return focus.holds === 'digit'
    ? msg(str`There is a digit to place. Start by looking at ${house}.`)
    : msg(str`Look at the candidates in ${house}.`);
}

/** The second stage. It refers to what `hintDrawing` shows. */
export function explainStep(step: Step): Explanation {
  return EXPLAINERS[step.technique](step);
}

export function applyLabel({ placed, eliminated }: Step): string {
  if (placed.length > 0) return msg(str`Place ${placed[0].digit} in ${cellName(placed[0].cell)}`);
  if (eliminated.length > 1) return msg(str`Remove ${eliminated.length} candidates`);
  return msg(str`Remove ${eliminated[0].digit} from ${cellName(eliminated[0].cell)}`);
}
