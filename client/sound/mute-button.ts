import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keepKeysInGame } from '../input/focus.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { isMuted, switchMute } from './mute.ts';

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
