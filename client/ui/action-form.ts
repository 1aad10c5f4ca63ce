import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AsyncAction } from './async-action.ts';
import { LightElement } from './light-element.ts';

/** Some fields and a button that sends them, with the refusal or the good news underneath. */
@customElement('gh-action-form')
export class ActionForm extends LightElement {
  @property({ attribute: false }) fields: unknown;
  @property() label = '';
  /** May resolve with a sentence that says what it did. */
  @property({ attribute: false }) action!: (form: HTMLFormElement) => Promise<string | undefined>;
  /** Goes before the form's own button. */
  @property({ attribute: false }) otherButton: unknown;
  @state() private news: string | undefined;
  private readonly sending = new AsyncAction(this);

  override render(): TemplateResult {
    return html`<form class="stack" @submit=${this.send}>
      ${this.fields} ${this.sending.renderError()}
      <div class="row wrap">
        ${this.otherButton}
        <button class="button solid" aria-busy=${this.sending.isBusy}>${this.label}</button>
        <span class="ok" role="status">${this.news}</span>
      </div>
    </form>`;
  }

  protected override firstUpdated(): void {
    // A dialog has opened, and placed the focus, before the fields are there.
    const field = this.closest('dialog')?.querySelector<HTMLInputElement>('input:not([hidden])');
    field?.focus();
    field?.select();
  }

  private async send(event: SubmitEvent & { target: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (this.sending.isBusy) return;
    this.news = undefined;
    await this.sending.run(async () => {
      this.news = await this.action(event.target);
    });
  }
}
