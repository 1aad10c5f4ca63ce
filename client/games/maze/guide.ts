import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { mazeCard } from './card.ts';
import { BLURBS } from './words.ts';

export function guide(): TemplateResult {
  const tips = [
    msg('Hold Shift with an arrow, or swipe, to follow a corridor to its next junction.'),
    msg('Every maze of one kind has a way out of about the same length, so times compare.'),
    msg('Standings go by the quarter marks passed, or by keys. Whoever got there first is ahead.'),
    msg('A coin goes to the first there. A gem is worth five, and is announced before it lands.'),
    msg('Under fog you see nine cells across, and remember what you have seen.'),
    msg('Show path draws the way out once. A run with help is unranked.'),
    msg(
      'Up to 40 can race. After the first finish the others have 20 s, unless the host changes that.',
    ),
  ];
  return html`<ul>
      ${mazeCard.modes().map(({ id, label }) => html`<li><b>${label}</b> · ${BLURBS[id]()}</li>`)}
    </ul>
    <ul>
      ${tips.map((tip) => html`<li>${tip}</li>`)}
    </ul>`;
}
