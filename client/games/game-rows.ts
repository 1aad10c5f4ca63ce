import { html, type TemplateResult } from 'lit';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import { sectionHead } from '../ui/notices.ts';
import { accentOf, gameIcon } from './card.ts';
import { describeOptions } from './options.ts';
import { cardOf } from './registry.ts';

/** A row about one mode with its options. `note` comes before the options, and `end` closes the row. */
export function gameRow(
  { game, mode, options }: Required<RoomSettings>,
  note: string,
  end: TemplateResult,
  name?: string,
): TemplateResult | undefined {
  const card = cardOf(game);
  if (!card) return undefined;
  const details = [name && card.modeTitle(mode), note, describeOptions(card, mode, options)].filter(
    Boolean,
  );
  return html`<li class="accented-by-game game-row" .style=${accentOf(card)}>
    ${gameIcon(card)}
    <div class="push">
      <b><bdi>${name ?? card.modeTitle(mode)}</bdi></b>
      <p class="caption">
        ${details.map((detail, index) => html`${index > 0 ? ' · ' : ''}<bdi>${detail}</bdi>`)}
      </p>
    </div>
    ${end}
  </li>`;
}

export function gameList(
  title: string,
  rows: unknown[],
  empty: string,
  aside?: unknown,
): TemplateResult {
  return html`<section>
    ${sectionHead(title, aside)}
    <ul class="rows">
      ${rows.length > 0 ? rows : html`<li class="muted">${empty}</li>`}
    </ul>
  </section>`;
}
