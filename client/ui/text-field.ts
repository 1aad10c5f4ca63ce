import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon } from './icons.ts';

/** A labelled input. Its `purpose` is both its name and what a password manager is told. */
export function textField(
  label: string,
  purpose: 'username' | 'current-password' | 'new-password',
): TemplateResult {
  const field = html`<label class="text-field">
    <span class="muted">${label}</span>
    <input
      class="field"
      required
      dir="auto"
      autocapitalize="none"
      autocorrect="off"
      spellcheck="false"
      type=${purpose === 'username' ? 'text' : 'password'}
      name=${purpose}
      autocomplete=${purpose}
    />
  </label>`;
  if (purpose === 'username') return field;
  return html`<div class="password-field">
    ${field}
    <button type="button" class="button square" aria-pressed="false" @click=${switchShown}>
      ${icon('eye')}<span class="unseen">${msg('Show password')}</span>
    </button>
  </div>`;
}

/** A labelled input that no password manager should fill. */
export function plainField(
  label: string,
  name: string,
  value = '',
  maxLength?: number,
): TemplateResult {
  return html`<label class="text-field">
    <span class="muted">${label}</span>
    <input
      class="field"
      required
      dir="auto"
      autocomplete="off"
      name=${name}
      maxlength=${ifDefined(maxLength)}
      .value=${value}
    />
  </label>`;
}

function switchShown({ currentTarget: button }: Event & { currentTarget: HTMLElement }): void {
  const input = button.parentElement?.querySelector('input');
  if (!input) return;
  input.type = input.type === 'password' ? 'text' : 'password';
  button.setAttribute('aria-pressed', String(input.type === 'text'));
}

/** Tells a password manager whose password a form is about. */
export function ownerField(name: string): TemplateResult {
  return html`<input hidden readonly autocomplete="username" .value=${name} />`;
}

export function valueIn(form: HTMLFormElement, name: string): string | undefined {
  const field = form.elements.namedItem(name);
  return field instanceof HTMLInputElement ? field.value : undefined;
}
