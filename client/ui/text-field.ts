import { html, type TemplateResult } from 'lit';

/** A labelled input. Its `purpose` is both its name and what a password manager is told. */
export function textField(
  label: string,
  purpose: 'username' | 'current-password' | 'new-password',
): TemplateResult {
  return html`<label class="text-field">
    <span class="muted">${label}</span>
    <input
      class="field"
      required
      dir="auto"
      autocapitalize="none"
      spellcheck="false"
      type=${purpose === 'username' ? 'text' : 'password'}
      name=${purpose}
      autocomplete=${purpose}
    />
  </label>`;
}

/** Tells a password manager whose password a form is about. */
export function ownerField(name: string): TemplateResult {
  return html`<input hidden readonly autocomplete="username" .value=${name} />`;
}

export function valueIn(form: HTMLFormElement, name: string): string | undefined {
  const field = form.elements.namedItem(name);
  return field instanceof HTMLInputElement ? field.value : undefined;
}
