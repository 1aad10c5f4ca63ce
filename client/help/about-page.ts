import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { SessionWatcher } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { SITE_NAME } from '../site-name.ts';
import { LightElement } from '../ui/light-element.ts';
import { sectionHead } from '../ui/notices.ts';

@customElement('gh-about')
export class About extends LightElement {
  private readonly session = new SessionWatcher(this);

  override render(): TemplateResult {
    const { about, signOn } = this.session.value ?? {};
    setTitle(msg('About'));
    return html`<main class="page narrow prose">
      <h1>${msg(str`About ${SITE_NAME}`)}</h1>
      <p class="card as-typed" dir="auto" ?hidden=${!about} .textContent=${about ?? ''}></p>
      <p>
        ${msg('Gridhall is a game server that anyone can run. Play alone, or send friends a link and race them.')}
      </p>
      ${sectionHead(msg('Scores'))}
      <p>
        ${msg('The server runs every game and works out every score. Each result is stored with a replay, which anyone can download and run again to check it.')}
      </p>
      ${sectionHead(msg('Your data'))}
      <p>
        ${signOn === 'only' ? msg('Your organisation’s sign-in service tells this server who you are. The server keeps your name, your games and your results.') : msg('You need not sign up. A cookie tells this server who you are; clear it and you become a new player, unless you have set a password. The server keeps your name, your games and your results, and this site asks no other for anything.')}
        <a href="account">${msg('Export or delete your data')}</a>
      </p>
      ${sectionHead(msg('Credits'))}
      <p>
        ${msg('Gridhall is free software under the MIT licence. It is set in Fraunces and Figtree, both under the Open Font License. Tetris is a trademark of its owner, who has no connection with Gridhall.')}
      </p>
      <p class="muted">${msg(str`Version ${version}`)}</p>
    </main>`;
  }
}
