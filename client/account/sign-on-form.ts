import '../ui/action-form.ts';
import { html, type TemplateResult } from 'lit';
import { api } from '../net/api.ts';

/** It leads to the provider, and from there back to the page `next`. */
export function signOnForm(label: string, next: string): TemplateResult {
  const begin = async (): Promise<undefined> => {
    location.assign((await api.beginSignOn(next)).url);
  };
  return html`<gh-action-form .label=${label} .action=${begin}></gh-action-form>`;
}
