import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GameCard } from '../games/card.ts';
import { explain } from '../locales/errors.ts';
import { openRoom } from '../pages/open-room.ts';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';

/** Play, and where a game has a mode for it, With friends. */
@customElement('gh-play-buttons')
export class PlayButtons extends LightElement {
  @property({ attribute: false }) card!: GameCard;
  @state() private isOpening = false;
  @state() private error: unknown;

  override render(): TemplateResult {
    const { soloMode, partyMode } = this.card;
    return html`<div class="row even play-buttons">
        <button
          class="button primary"
          ?disabled=${this.isOpening}
          @click=${() => this.open(soloMode, 'alone')}
        >
          ${icon('play')} ${msg('Play', { id: 'play-now' })}
        </button>
        ${
          partyMode &&
          html`<button
            class="button"
            ?disabled=${this.isOpening}
            @click=${() => this.open(partyMode, 'together')}
          >
            ${msg('With friends')}
          </button>`
        }
      </div>
      <p class="danger" role="alert" ?hidden=${!this.error}>
        ${this.error && explain(this.error)}
      </p>`;
  }

  private async open(mode: string, how: 'alone' | 'together'): Promise<void> {
    this.isOpening = true;
    this.error = undefined;
    try {
      await openRoom(this.card, mode, how);
    } catch (error) {
      this.error = error;
    }
    this.isOpening = false;
  }
}
