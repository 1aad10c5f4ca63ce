import '../start/play-buttons.ts';
import './help-page.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { accentOf, type GameCard, type GameModule } from '../games/card.ts';
import { controlsButton } from '../games/controls-button.ts';
import { gamePageLinks, gameTabs } from '../games/game-tabs.ts';
import { cardOf, CARDS } from '../games/registry.ts';
import { keyList } from '../input/key-list.ts';
import { setTitle } from '../router.ts';
import { SITE_NAME } from '../site-name.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, sectionHead } from '../ui/notices.ts';

@customElement('gh-help')
export class Help extends LightElement {
  @property() game: string | undefined;

  private readonly module = new Task(
    this,
    async ([card]) => {
      const module = (await card.load()).default;
      return { module, ...(await module.guide()) };
    },
    () => [this.card] as const,
  );

  private get card(): GameCard {
    return cardOf(this.game) ?? CARDS[0];
  }

  override render(): TemplateResult {
    const { card } = this;
    setTitle(msg('How to play'));
    return html`<main class="page narrow accented-by-game" .style=${accentOf(card)}>
      <h1>${msg('How to play')}</h1>
      ${gameTabs(card, ({ id }) => `help/${id}`)}
      ${this.module.render({
        pending: () => loading(),
        error: (error) => failure(error, () => location.reload()),
        complete: ({ module, guide }) => this.renderGuide(module, guide()),
      })}
      <p><a class="link" href="about">${msg(str`About ${SITE_NAME}`)}</a></p>
    </main>`;
  }

  private renderGuide(module: GameModule, guide: TemplateResult): TemplateResult {
    const { card } = this;
    return html`<div class="guide">
      <div class="stack prose">
        ${sectionHead(card.title())} ${guide} ${gamePageLinks(card)} ${sectionHead(msg('Pausing'))}
        <p>
          ${msg('Alone, you can pause at any time, and leaving the page pauses too. A time on a leaderboard includes pauses, and a sixth pause unranks a run for points. With company nobody pauses.')}
        </p>
      </div>
      <div class="stack">
        ${sectionHead(msg('Keys'))} ${keyList(module.keys(false))}
        ${controlsButton(module, { onClose: () => this.requestUpdate() })} ${card.art()}
        <gh-play-buttons .card=${card}></gh-play-buttons>
      </div>
    </div>`;
  }
}
