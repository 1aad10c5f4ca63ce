import './hint-card.css';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Hint } from '../../../../shared/games/sudoku/hint.ts';
import type { Wording, wordingOf } from './wording.ts';

/** Beyond this many characters, a text needs the pad's room on any screen. */
const LONG_TEXT = 200;

/** The words for every technique are many, so they load with the first hint. */
export class HintWords {
  private isWanted = false;
  readonly task: Task<[boolean], typeof wordingOf | undefined>;

  constructor(host: ReactiveControllerHost, hasHint: () => boolean) {
    this.task = new Task(host, {
      task: async ([isWanted]) => (isWanted ? (await import('./wording.ts')).wordingOf : undefined),
      args: (): [boolean] => [(this.isWanted ||= hasHint())],
    });
  }

  of(hint: Hint): Wording {
    const { value, error } = this.task;
    if (error) return { text: msg('That did not load'), onward: msg('Try again') };
    if (hint.stage === 'asked' || !value) return { text: msg('Looking for the next step…') };
    return value(hint);
  }
}

const withCellsInBold = (text: string): unknown[] =>
  text.split(/\b([A-HJ][1-9])\b/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));

export function hintCard(
  hint: Hint,
  words: HintWords,
  wish: (what: 'next' | 'dismiss') => void,
): TemplateResult {
  const { technique, title, text, onward } = words.of(hint);
  // A browser remembers that a script failed, so only a reload tries again. The hint outlasts it.
  const goOn = (): void => (words.task.error ? location.reload() : wish('next'));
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
      <button class="button primary" ?hidden=${!onward} @click=${goOn}>${onward}</button>
      <button class="button quiet" @click=${() => wish('dismiss')}>${msg('Dismiss')}</button>
    </div>
  </section>`;
}
