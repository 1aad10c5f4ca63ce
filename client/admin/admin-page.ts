import { signOnForm } from '../account/sign-on-form.ts';
import '../ui/action-form.ts';
import './admin.css';
import './overview.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { newPasswordField, signInForm } from '../account/account-forms.ts';
import { explainRefusal } from '../locales/errors.ts';
import { api } from '../net/api.ts';
import { rename, reopenSession, SessionWatcher, type OpenSession } from '../net/session.ts';
import { redirect, setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, noticePage, sectionHead } from '../ui/notices.ts';
import { textField, valueIn } from '../ui/text-field.ts';
import { actionsTab } from './actions.ts';
import { adminApi } from './admin-api.ts';
import { playersTab } from './players.ts';
import { reportsTab } from './reports.ts';
import { clubsTab, roomsTab } from './rooms.ts';

const TABS: [path: string, title: () => string, render: (session: OpenSession) => unknown][] = [
  ['', () => msg('Overview'), () => html`<gh-admin-overview></gh-admin-overview>`],
  ['reports', () => msg('Reports'), reportsTab],
  ['players', () => msg('Players'), playersTab],
  ['rooms', () => msg('Rooms'), roomsTab],
  ['clubs', () => msg('Clubs'), clubsTab],
  ['log', () => msg('Log'), actionsTab],
];

function signInSection(session: OpenSession): unknown {
  if (session.hasAccount) return nothing;
  return html`<section class="stack">
    ${sectionHead(msg('Sign in'))} ${signInForm(session, () => undefined)}
    ${session.signOn === 'off' ? nothing : signOnForm(msg('Sign in with your organisation'), `admin${location.hash}`)}
  </section>`;
}

/** Where the link that the server has printed leads. */
function claimForm(session: OpenSession, secret: string): TemplateResult {
  const { player, hasAccount } = session;
  const claim = async (form: HTMLFormElement): Promise<undefined> => {
    // Tried first, so that a stale link changes nobody's name or password.
    await adminApi.claim(secret).catch(async (error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== 'needs_account') throw error;
      await rename(valueIn(form, 'username') ?? '');
      await api.setPassword(valueIn(form, 'new-password') ?? '');
      await adminApi.claim(secret);
    });
    await reopenSession();
    redirect('admin');
  };
  const text = hasAccount
    ? msg(str`This link makes ${player.name} the first admin of this server.`)
    : msg('This link makes you the first admin of this server. Choose a name and a password.');
  return html`<p>${text}</p>
    <gh-action-form
      .fields=${hasAccount ? nothing : [textField(msg('Name', { id: 'player-name' }), 'username'), newPasswordField()]}
      .label=${msg('Become the admin')}
      .action=${claim}
    ></gh-action-form>
    <details ?hidden=${hasAccount}>
      <summary>${msg('I already have an account')}</summary>
      ${signInSection(session)}
    </details>`;
}

function outside(session: OpenSession): TemplateResult {
  return html`<p>${explainRefusal({ code: 'not_admin' })}</p>
    <p class="muted" ?hidden=${session.takesReports}>
      ${msg('There is none yet. Each time the server starts, it prints a link that makes the first.')}
    </p>
    ${session.takesReports ? signInSection(session) : nothing}`;
}

@customElement('gh-admin')
export class AdminPage extends LightElement {
  @property() tab = '';
  @property() hash = '';
  private readonly session = new SessionWatcher(this);

  override render(): TemplateResult {
    const [title, { value: session, error, load }] = [msg('Admin'), this.session];
    setTitle(title);
    if (!session) return noticePage(title, error ? failure(error, load) : loading());
    const door = (): unknown =>
      this.hash ? claimForm(session, this.hash.slice(1)) : outside(session);
    return html`<main class="page narrow admin">
      <h1>${title}</h1>
      ${session.isAdmin ? this.renderTabs(session) : door()}
    </main>`;
  }

  private renderTabs(session: OpenSession): TemplateResult {
    const [shown, , render] = TABS.find(([path]) => path === this.tab) ?? TABS[0];
    return html`<nav class="picker" aria-label=${msg('Admin')}>
        ${TABS.map(([path, title]) => html`<a href="admin/${path}" aria-current=${path === shown}>${title()}</a>`)}
      </nav>
      ${keyed(shown, render(session))}`;
  }
}
