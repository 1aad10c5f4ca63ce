import { describe, expect, it } from 'vitest';
import { hintDrawing } from '../../../../client/games/sudoku/hints/drawing.ts';
import {
  applyLabel,
  cellName,
  explainStep,
  techniqueName,
  whereToLook,
} from '../../../../client/games/sudoku/hints/text.ts';
import { nextStep } from '../../../../server/games/sudoku/hint.ts';
import { focusOf } from '../../../../shared/games/sudoku/focus.ts';
import { exampleOf, EXAMPLES, struckMasks } from '../../../support/games/sudoku-steps.ts';

function markup(value: unknown): string {
  if (Array.isArray(value)) return value.map(markup).join('');
  if (typeof value === 'symbol') return '';
  if (typeof value !== 'object') return String(value);
  const { strings, values } = value as { strings: string[]; values: unknown[] };
  return String.raw({ raw: strings }, ...values.map(markup));
}

const hintFor = (rows: string, struck = '') =>
  nextStep(rows.replaceAll(/\s/g, '').padEnd(81, '.'), struckMasks(struck))!;

describe('sudoku hints', () => {
  it('names rows without an I', () => {
    expect([0, 50, 71, 72].map(cellName)).toEqual(['A1', 'F6', 'H9', 'J1']);
  });

  it('explains a hidden single by the digits that rule out the other cells', () => {
    const step = hintFor(`
      ... 5.. ...
      ... ... 5..
      12. ... ...`);
    expect(techniqueName(step.technique)).toBe('Hidden single');
    expect(whereToLook(focusOf(step))).toContain('the top left box');
    expect(explainStep(step)).toEqual({
      title: 'Only one place for 5',
      text: 'The digit 5 must go somewhere in the top left box. The outlined 5s at A4 and B7 rule out every other empty cell there. That leaves C3.',
    });
    expect(applyLabel(step)).toBe('Place 5 in C3');
    expect(
      markup(hintDrawing({ stage: 'why', advice: { kind: 'step', step } })).match(/hint-ray/g),
    ).toHaveLength(2);
  });

  it('says when a single rests on a struck mark', () => {
    expect(explainStep(hintFor('1234567..', 'A8-9')).text).toContain(
      'It was already struck from A8.',
    );
    expect(explainStep(hintFor('1', 'A9-2345678')).text).toContain(
      'You have already struck 2, 3, 4, 5, 6, 7, and 8 from A9.',
    );
  });

  it('walks along a chain', () => {
    expect(explainStep(exampleOf('skyscraper')).text).toBe(
      'Suppose 5 is not in F1. Then the 5 of column 1 is in G1. So 5 is not in G7. Then the 5 of column 7 is in D7. ' +
        'This shows that 5 is in F1, or else 5 is in D7. A candidate that clashes with both is wrong. Remove 5 from D3 and F9.',
    );
    expect(applyLabel(exampleOf('skyscraper'))).toBe('Remove 2 candidates');
  });

  it.each(EXAMPLES)('holds back, then tells and draws $expected', ({ step }) => {
    expect(whereToLook(focusOf(step))).not.toMatch(/[A-J]\d|undefined/);
    expect(markup(hintDrawing({ stage: 'where', focus: focusOf(step) }))).not.toMatch(
      /hint-(mark|cell|link|ray)/,
    );

    const { title, text } = explainStep(step);
    const drawing = markup(hintDrawing({ stage: 'why', advice: { kind: 'step', step } }));
    expect(title + text + drawing).not.toMatch(/undefined|NaN|Infinity/);
    for (const { cell } of [...step.placed, ...step.eliminated])
      expect(text).toContain(cellName(cell));
    expect(drawing.split('hint-struck').length - 1).toBe(step.eliminated.length);
  });
});
