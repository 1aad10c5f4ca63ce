import './account-page.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { profilePath } from '../addresses.ts';
import { api } from '../net/api.ts';
import { checkSession, SessionWatcher, type OpenSession } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, noticePage, sectionHead } from '../ui/notices.ts';
import { refusedByWeChat } from '../ui/wechat.ts';
import { askToDelete, passwordForm, signInForm, signOutForm } from './account-forms.ts';
import { nameForm } from './name-form.ts';
import { signOnForm } from './sign-on-form.ts';
import { transferForm } from './transfer.ts';

function section(title: string, text: string, content: TemplateResult): TemplateResult {
  return html`<section class="stack" aria-label=${title}>
    ${sectionHead(title)}
    <p ?hidden=${!text}>${text}</p>
    ${content}
  </section>`;
}

@customElement('gh-account')
export class AccountPage extends LightElement {
  /** Says how the visitor has just become someone else. */
  @state() private news: (() => string) | undefined;
  private readonly session = new SessionWatcher(this);

  override connectedCallback(): void {
    super.connectedCallback();
    // This page asks the server for nothing else, so no refusal would tell it of a sign-out.
    checkSession();
  }

  override render(): TemplateResult {
    setTitle(msg('Account'));
    const { value: session, error, load } = this.session;
    if (error) return noticePage(msg('Account'), failure(error, load));
    if (!session) return noticePage(msg('Account'), loading());
    const { player, banned } = session;
    return html`<main class="page narrow account">
      <div class="row wrap">
        <h1 class="push">${msg('Account')}</h1>
        <a class="button" href="admin" ?hidden=${!session.isAdmin}>${msg('Admin')}</a>
        <a class="button" href=${profilePath(player.id)} ?hidden=${banned}
          >${msg('Your profile')}</a
        >
      </div>
      <p class="card ok" role="status" ?hidden=${!this.news}>${this.news?.()}</p>
      ${keyed(player.id, [banned ? bannedNotice() : identity(session), this.renderAccess(session), this.renderData(session)])}
    </main>`;
  }

  private renderAccess(session: OpenSession): unknown {
    if (session.listedIn) return undefined;
    if (session.hasAccount) {
      return section(
        msg('Sign out'),
        session.signOn === 'only'
          ? msg('Your results stay with the account.')
          : msg('This browser becomes a new guest. Your results stay with the account.'),
        signOutForm(this.announcing(() => msg('You are signed out.'))),
      );
    }
    return section(
      msg('Sign in'),
      msg('Did you set a password on another device? Carry on here as that player.'),
      signInForm(
        session,
        this.announcing(() => msg('You are signed in.')),
      ),
    );
  }

  private renderData(session: OpenSession): TemplateResult {
    const onDeleted = this.announcing(() => msg('Your data is deleted. You are now a new guest.'));
    return section(
      msg('Your data'),
      msg('Download what this server keeps about you, or delete it.'),
      html`<div class="row wrap">
        <a
          class="button"
          href=${api.exportUrl(session.player.id)}
          download="gridhall-export.json"
          @click=${refusedByWeChat}
          >${icon('drop')} ${msg('Export my data')}</a
        >
        <button class="button danger" @click=${() => askToDelete(session, onDeleted)}>
          ${msg('Delete my data')}
        </button>
      </div>`,
    );
  }

  private announcing(news: () => string): () => void {
    return () => {
      this.news = news;
      window.scrollTo(0, 0);
    };
  }
}

function bannedNotice(): TemplateResult {
  return html`<div class="card stack warning">
    <h2>${msg('You are banned')}</h2>
    <p>
      ${msg('You cannot play here, and your results are off the leaderboards. You can still export or delete your data.')}
    </p>
  </div>`;
}

function signOnSection({ signOn, hasSignOn }: OpenSession): TemplateResult | undefined {
  if (signOn === 'off') return undefined;
  const title = msg('Single sign-on');
  if (hasSignOn)
    return section(title, msg('You sign in with your organisation’s account.'), html``);
  return section(
    title,
    msg(
      'The first time, this player becomes yours on every device, with all its results. If you have signed in before, this browser changes to that player and leaves this one behind.',
    ),
    signOnForm(msg('Sign in with your organisation'), 'account'),
  );
}

function aboutPassword({ hasAccount, hasPassword }: OpenSession): string {
  if (hasPassword)
    return msg(
      'Nobody else can take your name. If you forget the password, only an admin can reset it.',
    );
  return hasAccount
    ? msg('A password is optional: it gives you a second way to sign in.')
    : msg(
        'You are a guest, known only to this browser. A password is optional: it makes your name yours alone and lets you sign in on another device, with all your results.',
      );
}

function identity(session: OpenSession): TemplateResult {
  if (session.listedIn) {
    return html`<p class="card">
      ${msg('Your club’s owner looks after your name and your personal code. Your results show only inside the club.')}
    </p>`;
  }
  const name = section(msg('Your name'), '', nameForm(session));
  if (session.signOn === 'only') return name;
  return html`${name} ${signOnSection(session)}
  ${section(msg('Password'), aboutPassword(session), passwordForm(session))}
  ${section(msg('Another device'), msg('Carry on as this player on a phone or another computer, with no password.'), transferForm(session))}`;
}
