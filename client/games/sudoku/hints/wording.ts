import { msg, str } from '@lit/localize';
import type { Advice } from '../../../../shared/games/sudoku/advice.ts';
import type { Hint } from '../../../../shared/games/sudoku/hint.ts';
import { houseName } from './phrases.ts';
import { applyLabel, cellName, explainStep, techniqueName, whereToLook } from './text.ts';

export interface Wording {
  technique?: string;
  title?: string;
  text: string;
  /** On the button that leads to the next stage. */
  onward?: string;
}

function reasonWording(advice: Advice): Wording {
  if (advice.kind === 'step') {
    const { step } = advice;
    return {
      technique: techniqueName(step.technique),
      ...explainStep(step),
      onward: applyLabel(step),
    };
  }
  const [cell, digit] = [cellName(advice.cell), advice.digit];
  if (advice.kind === 'mistake') {
    return {
      title: msg('A wrong digit'),
      text: msg(
        str`The ${digit} in ${cell} is not part of the solution. Anything that was worked out from it may be wrong too.`,
      ),
      onward: msg(str`Erase ${cell}`),
    };
  }
  return {
    title: msg('A digit from the solution'),
    text: msg(str`${cell} holds ${digit}. That may be enough to get you going again.`),
    onward: msg(str`Place ${digit} in ${cell}`),
  };
}

export function wordingOf(hint: Exclude<Hint, { stage: 'asked' }>): Wording {
  if (hint.stage === 'why') return reasonWording(hint.advice);
  const { kind, focus } = hint;
  if (kind === 'step' || 'digit' in focus)
    return { text: whereToLook(focus), onward: msg('Explain') };
  const house = houseName(focus.house);
  return kind === 'mistake'
    ? { text: msg(str`There is a wrong digit in ${house}.`), onward: msg('Show which') }
    : {
        text: msg(str`No known technique applies here. You can have a cell in ${house}.`),
        onward: msg('Show the cell'),
      };
}
