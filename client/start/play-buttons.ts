import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { modesFor, type GameCard } from '../games/card.ts';
import type { Options } from '../games/options.ts';
import { SessionWatcher } from '../net/session.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { openRoom, type Company } from './open-room.ts';

/** Play, and where a game has a mode for it, With friends. */
@customElement('gh-play-buttons')
export class PlayButtons extends LightElement {
  @property({ attribute: false }) card!: GameCard;
  /** What to play, in place of the player's usual choice. */
  @property({ attribute: false }) wanted: { mode: string; options: Options } | undefined;
  @property({ type: Boolean }) needsCompany = false;
  private readonly session = new SessionWatcher(this);
  private readonly opening = new AsyncAction(this);

  override render(): TemplateResult {
    return html`<div class="row even play-buttons">
        ${this.needsCompany ? nothing : this.renderButton('alone', [icon('play'), msg('Play', { id: 'play-now' })])}
        ${this.session.value?.listedIn ? nothing : this.renderButton('together', msg('With friends'))}
      </div>
      ${this.opening.renderError()}`;
  }

  private renderButton(company: Company, face: unknown): unknown {
    const { card, wanted, opening } = this;
    if (!modesFor(card, company).some(({ id }) => id === (wanted?.mode ?? id))) return nothing;
    const open = (): Promise<void> =>
      opening.run(() => openRoom(card, company, wanted?.mode, wanted?.options));
    return html`<button
      class="button ${company === 'alone' ? 'primary' : ''}"
      ?disabled=${opening.isBusy}
      @click=${open}
    >
      ${face}
    </button>`;
  }
}
