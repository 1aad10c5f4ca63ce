import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keepKeysInGame } from '../input/focus.ts';
import { isMuted, switchMute } from '../sound/mute.ts';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';

@customElement('gh-mute-button')
export class MuteButton extends LightElement {
  override render(): TemplateResult {
    return html`<button
      class="button quiet square"
      aria-label=${msg('Mute')}
      title=${msg('Mute')}
      aria-pressed=${isMuted()}
      @mousedown=${keepKeysInGame}
      @click=${this.switch}
    >
      ${icon(isMuted() ? 'muted' : 'sound')}
    </button>`;
  }

  private switch(): void {
    switchMute();
    this.requestUpdate();
  }
}
