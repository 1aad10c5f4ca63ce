import { signOutButton } from './sign-out-button.ts';
import './site-header.css';
import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import logo from '../logo.svg';
import { dismissSignedOut, SessionWatcher, wasSignedOut } from '../net/session.ts';
import { SITE_NAME } from '../site-name.ts';
import { switchTheme } from '../theme.ts';
import { avatar } from './avatar.ts';
import { playerBadge } from './badges.ts';
import { icon } from './icons.ts';
import { languageButton } from './language-button.ts';
import { LightElement } from './light-element.ts';

const SHORT_NAME = 8;

export function brand(): TemplateResult {
  return html`<a class="brand" href="./"
    ><img src=${logo} alt="" /><bdi class=${SITE_NAME.length > SHORT_NAME ? 'long' : ''}
      >${SITE_NAME}</bdi
    ></a
  >`;
}

function banStrip(): TemplateResult {
  return html`<p class="row wrap status-strip danger" role="status">
    <b>${msg('This server’s owner has banned you from playing.')}</b>
    <a href="account">${msg('Export or delete your data')}</a>
  </p>`;
}

function noticeStrip(text: string | null | undefined): TemplateResult | undefined {
  if (!text) return undefined;
  return html`<p class="status-strip site-notice" role="status"><bdi>${text}</bdi></p>`;
}

function signedOutStrip(section: string): TemplateResult {
  return html`<p class="row status-strip" role="status">
    <span class="push">
      <b>${msg('You were signed out.')}</b> ${msg('This browser is now a new guest.')}
      <a href="account" ?hidden=${section === 'account'}>${msg('Sign in')}</a>
    </span>
    <button class="button quiet square" aria-label=${msg('Close')} @click=${dismissSignedOut}>
      ${icon('close')}
    </button>
  </p>`;
}

@customElement('gh-site-header')
export class SiteHeader extends LightElement {
  /** The first part of the current page's path. */
  @property() section = '';

  private readonly session = new SessionWatcher(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('section') && this.session.error) void this.session.load();
  }

  override render(): TemplateResult {
    const sections = [
      ['', msg('Play')],
      ['daily', msg('Daily')],
      ['leaderboards', msg('Leaderboards')],
      ...(this.session.value?.clubs === false ? [] : [['clubs', msg('Clubs')]]),
      ['replays', msg('Replays')],
      ['help', msg('Help', { id: 'help-page' })],
      ['about', msg('About')],
      ...(this.session.value?.isAdmin ? [['admin', msg('Admin')]] : []),
    ];
    const player = this.session.value?.player;
    return html`<header class="bar site-bar">
        ${brand()}
        <nav>
          ${sections.map(
            ([path, label]) =>
              html`<a href="./${path}" aria-current=${path === this.section ? 'page' : nothing}
                >${label}</a
              >`,
          )}
        </nav>
        ${this.session.value?.listedIn ? signOutButton() : nothing} ${languageButton()}
        <button class="button quiet square" aria-label=${msg('Switch theme')} @click=${switchTheme}>
          ${icon('theme')}
        </button>
        ${
          player &&
          html`<a class="row me" href="account" title=${msg('Your name and account')}>
            ${avatar(playerBadge(player))}<bdi class="name">${player.name}</bdi>
          </a>`
        }
      </header>
      ${noticeStrip(this.session.value?.notice)}
      ${wasSignedOut() ? signedOutStrip(this.section) : nothing}
      ${this.session.value?.banned && this.section !== 'account' ? banStrip() : nothing}`;
  }
}
