import '../ui/action-form.ts';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { explainRefusal } from '../locales/errors.ts';
import { api } from '../net/api.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { LightElement } from '../ui/light-element.ts';
import { textField, valueIn } from '../ui/text-field.ts';

/** It leads to the provider, and from there back to the page `next`. */
@customElement('gh-sign-on-form')
export class SignOnForm extends LightElement {
  @property() label = '';
  @property() next = '';
  @state() private wantsPassword = false;
  private readonly startingAnew = new AsyncAction(this);

  override render(): TemplateResult {
    const fields = html`<p role="status">${explainRefusal({ code: 'password_wanted' })}</p>
      ${textField(msg('Password'), 'current-password')} ${this.startingAnew.renderError()}`;
    const anew = html`<button
      type="button"
      class="button"
      @click=${() => this.startingAnew.run(() => this.begin({ anew: true }))}
    >
      ${msg('I am someone else')}
    </button>`;
    return html`<gh-action-form
      .label=${this.label}
      .fields=${this.wantsPassword ? fields : nothing}
      .otherButton=${this.wantsPassword ? anew : nothing}
      .action=${(form: HTMLFormElement) => this.begin({ password: valueIn(form, 'current-password') })}
    ></gh-action-form>`;
  }

  private async begin(choice: Parameters<typeof api.beginSignOn>[1]): Promise<undefined> {
    try {
      location.assign((await api.beginSignOn(this.next, choice)).url);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'password_wanted') throw error;
      this.wantsPassword = true;
    }
  }
}

export function signOnForm(label: string, next: string): TemplateResult {
  return html`<gh-sign-on-form .label=${label} .next=${next}></gh-sign-on-form>`;
}
