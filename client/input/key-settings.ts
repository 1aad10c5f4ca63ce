import './key-binder.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Bindings } from './bindings.ts';

/** The foot of a dialog of settings. */
export function settingsButtons(reset: () => void): TemplateResult {
  return html`<form method="dialog" class="row even settings-buttons">
    <button type="button" class="button" @click=${reset}>${msg('Reset all')}</button>
    <button class="button solid" autofocus>${msg('Done')}</button>
  </form>`;
}

/** For a game that has nothing to set but its keys. */
export function keySettings(bindings: Bindings): TemplateResult {
  return html`<gh-key-binder class="key-settings" .bindings=${bindings}></gh-key-binder>
    ${settingsButtons(() => bindings.reset())}`;
}
