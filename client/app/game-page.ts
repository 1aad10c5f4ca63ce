import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { accentOf, gameIcon, type GameCard, type GamePage } from '../games/card.ts';
import { setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading } from '../ui/notices.ts';

/** The frame round a page of a game's own. */
@customElement('gh-game-page')
export class GamePageElement extends LightElement {
  @property({ attribute: false }) card!: GameCard;
  @property({ attribute: false }) page!: GamePage;

  private readonly content = new Task(
    this,
    async () => (await this.page.load()).default,
    () => [this.card, this.page.path],
  );

  override render(): TemplateResult {
    const { card, page } = this;
    setTitle(page.title);
    return html`<main class="page game-page accented-by-game" .style=${accentOf(card)}>
      <h1 class="row">${gameIcon(card)} ${page.title}</h1>
      ${this.content.render({
        pending: () => loading(),
        error: (error) => failure(error, () => location.reload()),
        complete: (content) => content(),
      })}
    </main>`;
  }
}
