import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { api } from '../net/api.ts';
import { LightElement } from '../ui/light-element.ts';

/** Keeps a copy of a lone player's match under a name. */
@customElement('gh-save-button')
export class SaveButton extends LightElement {
  @property() code = '';
  @state() private savedName = '';

  override render(): TemplateResult {
    return html`<button class="button" @click=${this.save}>${msg('Save as…')}</button>
      <p class="caption" role="status" ?hidden=${!this.savedName}>
        ${msg(str`Saved as “${this.savedName}”. Load it from the home page.`)}
      </p>`;
  }

  private async save(): Promise<void> {
    const { askToSave } = await import('./save-dialog.ts');
    const name = await askToSave({
      title: msg('Save this game'),
      text: msg(
        'You can come back to this point as often as you like. This game goes on, but it and every copy are then unranked.',
      ),
      name: this.savedName,
      save: (naming) => api.saveGame(this.code, naming),
    });
    if (name) this.savedName = name;
  }
}
