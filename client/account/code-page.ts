import '../ui/action-form.ts';
import './account-page.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { clubDoorPath } from '../addresses.ts';
import { api } from '../net/api.ts';
import { openSession, ownClubs, reopenSession } from '../net/session.ts';
import { redirect, setTitle, takeSecret } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { valueIn } from '../ui/text-field.ts';
import { mayLeaveBehind } from './account-forms.ts';

async function signIn(form: HTMLFormElement): Promise<undefined> {
  if (!(await mayLeaveBehind(await openSession()))) return;
  await api.signInByCode(valueIn(form, 'code') ?? '');
  await reopenSession();
  const club = (await openSession()).listedIn ? (await ownClubs()).at(0) : undefined;
  redirect(club ? clubDoorPath(club) : './');
}

/** Signs in by a personal code or a transfer code, typed or scanned. */
@customElement('gh-code-page')
export class CodePage extends LightElement {
  private readonly scanned = takeSecret();

  override render(): TemplateResult {
    setTitle(msg('Sign in with a code'));
    const field = html`<label class="text-field">
      <span class="muted">${msg('The code from your club, or from your other device')}</span>
      <input
        class="field"
        name="code"
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        placeholder="XXXX-XXXX-XXXX"
        .value=${this.scanned}
      />
    </label>`;
    return html`<main class="page narrow account">
      <h1>${msg('Sign in with a code')}</h1>
      <gh-action-form .fields=${field} .label=${msg('Sign in')} .action=${signIn}></gh-action-form>
    </main>`;
  }
}
