import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { setTitle } from '../router.ts';
import { SITE_NAME } from '../site-name.ts';
import { LightElement } from '../ui/light-element.ts';
import { notice, noticePage } from '../ui/notices.ts';

/** Stands in for every page over plain HTTP, where a browser drops the cookies of an HTTPS server. */
@customElement('gh-public-address')
export class PublicAddressPage extends LightElement {
  constructor(private readonly origin: string) {
    super();
  }

  override render(): TemplateResult {
    const title = msg('Use the secure address');
    const link = html`<a
      class="button solid"
      href=${this.origin + location.pathname + location.search}
      >${new URL(this.origin).host}</a
    >`;
    setTitle(title);
    return noticePage(
      SITE_NAME,
      notice(title, msg('This server can only remember you over HTTPS.'), link),
    );
  }
}
