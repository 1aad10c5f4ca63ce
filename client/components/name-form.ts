import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { openSession, rename } from '../net/session.ts';
import { Attempt } from './attempt.ts';
import { showDialog } from './dialogs.ts';
import { LightElement } from './light-element.ts';

export async function askForName(): Promise<void> {
  const { player } = await openSession();
  await showDialog(
    msg('Your name'),
    (dialog) => html`<gh-name-form .name=${player.name} .dialog=${dialog}></gh-name-form>`,
  );
  window.dispatchEvent(new Event('gridhall-renamed'));
}

@customElement('gh-name-form')
export class NameForm extends LightElement {
  @property({ attribute: false }) name = '';
  @property({ attribute: false }) dialog!: HTMLDialogElement;
  private readonly saving = new Attempt(this);
  @query('input') private field!: HTMLInputElement;

  override render(): TemplateResult {
    return html`<form class="stack" @submit=${this.save}>
      <label class="muted" for="name">${msg('Shown in rooms and on the leaderboards.')}</label>
      <input id="name" class="field" dir="auto" autocomplete="nickname" value=${this.name} />
      ${this.saving.renderError()}
      <div class="row even">
        <button type="button" class="button" @click=${() => this.dialog.close()}>
          ${msg('Cancel')}
        </button>
        <button class="button solid" ?disabled=${this.saving.isBusy}>${msg('Save')}</button>
      </div>
    </form>`;
  }

  protected override firstUpdated(): void {
    this.field.focus();
    this.field.select();
  }

  private async save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await this.saving.run(async () => {
      await rename(this.field.value);
      this.dialog.close();
    });
  }
}
