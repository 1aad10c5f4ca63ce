import './site-header.css';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { getLocale, switchLocale } from '../locales/locale.ts';
import logo from '../logo.svg';
import { openSession } from '../net/session.ts';
import { switchTheme } from '../theme.ts';
import { avatar } from './avatar.ts';
import { playerBadge } from './badges.ts';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';
import { askForName } from './name-form.ts';

export function brand(): TemplateResult {
  return html`<a class="brand" href="./"><img src=${logo} alt="" /><span>Gridhall</span></a>`;
}

@customElement('gh-site-header')
export class SiteHeader extends LightElement {
  /** The first part of the current page's path. */
  @property() section = '';

  private readonly session = new Task(this, openSession, () => [this.section]);
  private readonly refresh = (): void => {
    this.requestUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('gridhall-renamed', this.refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('gridhall-renamed', this.refresh);
  }

  override render(): TemplateResult {
    const sections = [
      ['', msg('Play')],
      ['leaderboards', msg('Leaderboards')],
      ['help', msg('How to play')],
      ['about', msg('About')],
    ];
    // Each language is offered in its own words, for someone who cannot read the current one.
    const [otherLanguage, otherName] = getLocale() === 'en' ? ['zh-Hans', '中文'] : ['en', 'EN'];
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
      <button class="button quiet square" lang=${otherLanguage} @click=${switchLocale}>
        ${otherName}
      </button>
      <button class="button quiet square" aria-label=${msg('Switch theme')} @click=${switchTheme}>
        ${icon('theme')}
      </button>
      ${
        player &&
        html`<button class="row me" title=${msg('Change your name')} @click=${askForName}>
          ${avatar(playerBadge(player))}<bdi class="name">${player.name}</bdi>
        </button>`
      }
    </header>`;
  }
}
