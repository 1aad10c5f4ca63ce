import './server-password-page.css';
import '../ui/action-form.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import logo from '../logo.svg';
import { api } from '../net/api.ts';
import { setTitle } from '../router.ts';
import { SITE_NAME } from '../site-name.ts';
import type { ActionForm } from '../ui/action-form.ts';
import { languageButton } from '../ui/language-button.ts';
import { LightElement } from '../ui/light-element.ts';
import { textField, valueIn } from '../ui/text-field.ts';

/** Stands in for every page of a private server, until this browser has given the password. */
@customElement('gh-server-password')
export class ServerPasswordPage extends LightElement {
  override render(): TemplateResult {
    setTitle(msg('Private server'));
    const hasChanged = document.querySelector('meta[name=gridhall-private][content=changed]');
    return html`<main class="server-password stack">
      <div class="row">
        <img class="push" src=${logo} alt=${SITE_NAME} width="40" height="40" />
        ${languageButton()}
      </div>
      <h1>${msg('Private server')}</h1>
      <p role="status" ?hidden=${!hasChanged}>
        ${msg('You were signed out, because this server’s password has changed.')}
      </p>
      <p class="muted">
        ${msg('Ask whoever invited you for the password. This browser will remember it.')}
      </p>
      <gh-action-form
        .fields=${textField(msg('Server password'), 'current-password')}
        .label=${msg('Come in')}
        .action=${enter}
      ></gh-action-form>
    </main>`;
  }

  protected override firstUpdated(): void {
    void this.querySelector<ActionForm>('gh-action-form')?.updateComplete.then(() => {
      this.querySelector('input')?.focus();
    });
  }
}

/** The address is still the one that was asked for, such as an invite link. */
async function enter(form: HTMLFormElement): Promise<undefined> {
  await api.getPass(valueIn(form, 'current-password') ?? '');
  location.reload();
}
