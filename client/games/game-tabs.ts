import './game-tabs.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { accentOf, gameIcon, type GameCard } from './card.ts';
import { CARDS } from './registry.ts';

/** `first` is a tab to go before those of the games. */
export function gameTabs(
  current: GameCard | undefined,
  linkTo: (card: GameCard) => string,
  first?: TemplateResult,
): TemplateResult {
  return html`<nav class="picker game-tabs" aria-label=${msg('Games')}>
    ${first}
    ${CARDS.map(
      (card) =>
        html`<a
          class="accented-by-game"
          .style=${accentOf(card)}
          href=${linkTo(card)}
          aria-current=${card === current}
        >
          ${gameIcon(card)} ${card.title()}
        </a>`,
    )}
  </nav>`;
}

export function gamePageLinks(card: GameCard): TemplateResult[] {
  return (card.pages?.() ?? []).map(
    ({ path, title }) => html`<a class="link" href="${card.id}/${path}">${title}</a>`,
  );
}
