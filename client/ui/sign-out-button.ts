import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { codePath } from '../addresses.ts';
import { explain } from '../locales/errors.ts';
import { api } from '../net/api.ts';
import { tell } from './dialogs.ts';

/** For a computer that a class shares. It leaves the page on which the next pupil signs in. */
export function signOutButton(): TemplateResult {
  const signOut = (): Promise<void> =>
    api.signOut().then(
      () => location.assign(new URL(codePath(), document.baseURI)),
      (error: unknown) => tell(msg('You are still signed in'), explain(error)),
    );
  return html`<button class="button small sign-out" @click=${signOut}>${msg('Sign out')}</button>`;
}
