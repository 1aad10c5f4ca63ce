import './account-page.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Refusal, type ErrorCode } from '../../shared/protocol/refusal.ts';
import { explainRefusal } from '../locales/errors.ts';
import { api } from '../net/api.ts';
import { currentPath, currentQuery, setTitle } from '../router.ts';
import { SITE_NAME } from '../site-name.ts';
import { languageButton } from '../ui/language-button.ts';
import { LightElement } from '../ui/light-element.ts';
import { signOnForm } from './sign-on-form.ts';

/**
 * Where single sign-on is the only way in, this stands in for every page until then. A link to a
 * room or a club leads on to the provider by itself.
 */
export async function gateIfOutside(): Promise<SignOnPage | undefined> {
  const error: unknown = await api.session().catch((refusal: unknown) => refusal);
  if (!(error instanceof Refusal) || error.code !== 'sign_on_required') return undefined;
  const gate = Object.assign(new SignOnPage(), { isGate: true });
  if ([undefined, 'sign-on'].includes(currentPath().at(0))) return gate;
  gate.next = location.href.slice(document.baseURI.length);
  try {
    location.replace((await api.beginSignOn(gate.next)).url);
  } catch (refusal) {
    const code = refusal instanceof Refusal ? refusal.code : 'provider_down';
    // The form asks for that itself.
    if (code !== 'password_wanted') gate.failure = code;
  }
  return gate;
}

/** Says why a single sign-on failed, and offers another. */
@customElement('gh-sign-on-page')
export class SignOnPage extends LightElement {
  isGate = false;
  next = currentQuery().get('next') ?? '';
  failure = currentQuery().get('failure') as ErrorCode | null;

  override render(): TemplateResult {
    const { failure, isGate } = this;
    setTitle(msg('Sign in'));
    return html`<main class="page narrow account">
      <div class="row">
        <h1 class="push"><bdi>${isGate ? SITE_NAME : msg('Sign in')}</bdi></h1>
        ${isGate ? languageButton() : ''}
      </div>
      <p class=${failure ? 'danger' : ''} role="status">
        ${explainRefusal({ code: failure ?? 'sign_on_required' })}
      </p>
      ${signOnForm(failure ? msg('Try again') : msg('Sign in'), this.next)}
    </main>`;
  }
}
