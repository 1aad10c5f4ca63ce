import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Round } from '../../../shared/protocol/cups.ts';
import { formatLimit } from '../../cups/round-rows.ts';
import { accentOf, gameIcon } from '../../games/card.ts';
import { cardOf } from '../../games/registry.ts';
import { keyList } from '../../input/key-list.ts';
import { LightElement } from '../../ui/light-element.ts';

/** As many as anyone reads in a break. */
const KEYS_SHOWN = 5;

/** What a round is, and how to play it on this device. Its game loads meanwhile. */
@customElement('gh-next-round')
export class NextRound extends LightElement {
  @property({ attribute: false }) round!: Round;
  @property() label = '';
  @property({ type: Boolean }) hasBots = false;
  @property({ attribute: false }) footer: unknown;

  private readonly module = new Task(
    this,
    async ([game]) => ({ game, module: (await cardOf(game)?.load())?.default }),
    () => [this.round.game] as const,
  );

  override render(): TemplateResult | undefined {
    const { game, mode, seconds } = this.round;
    const card = cardOf(game);
    if (!card) return undefined;
    const module = this.module.value?.game === game ? this.module.value.module : undefined;
    const takesBots = module?.modes.find(({ name }) => name === mode)?.takesBots;
    return html`<section
      class="next-round accented-by-game"
      .style=${accentOf(card)}
      aria-label=${this.label}
    >
      <header>
        ${gameIcon(card)}
        <div>
          <p class="muted">${this.label} · ${formatLimit(seconds)}</p>
          <h2>${card.modeTitle(mode)}</h2>
        </div>
      </header>
      <p>${module?.goal(mode)}</p>
      <p class="muted" ?hidden=${!this.hasBots || !module || takesBots}>
        ${msg('Bots sit this round out.')}
      </p>
      <div class="by-keys">${module && keyList(module.keys(true, mode).slice(0, KEYS_SHOWN))}</div>
      <p class="muted by-touch">${module?.touchHelp()}</p>
      ${this.footer}
    </section>`;
  }
}
