import './hint-card.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Advice, Hint } from '../../../shared/games/sudoku/hint.ts';
import { houseName } from './hint-phrases.ts';
import { applyLabel, cellName, explainStep, techniqueName, whereToLook } from './hint-text.ts';

/** Beyond this many characters, a text needs the pad's room on any screen. */
const LONG_TEXT = 200;

interface Wording {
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

function wordingOf(hint: Hint): Wording {
  if (hint.stage === 'asked') return { text: msg('Looking for the next step…') };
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

const withCellsInBold = (text: string): unknown[] =>
  text.split(/\b([A-HJ][1-9])\b/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));

export function hintCard(hint: Hint, wish: (what: 'next' | 'dismiss') => void): TemplateResult {
  const { technique, title, text, onward } = wordingOf(hint);
  return html`<section
    class="sudoku-hint ${hint.stage} ${text.length > LONG_TEXT ? 'long' : ''}"
    aria-label=${msg('Hint')}
  >
    <header class="row">
      <b class="push">${msg('Hint')}</b><span class="muted">${technique}</span>
    </header>
    <div class="hint-words" role="status" tabindex="0">
      ${title ? html`<h2>${title}</h2>` : nothing}
      <p>${withCellsInBold(text)}</p>
    </div>
    <div class="row hint-buttons">
      <button class="button primary" ?hidden=${!onward} @click=${() => wish('next')}>
        ${onward}
      </button>
      <button class="button quiet" @click=${() => wish('dismiss')}>${msg('Dismiss')}</button>
    </div>
  </section>`;
}
