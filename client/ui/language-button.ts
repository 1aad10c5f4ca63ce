import { html, type TemplateResult } from 'lit';
import { getLocale, switchLocale } from '../locales/locale.ts';

/** Each language is offered in its own words, for someone who cannot read the current one. */
export function languageButton(): TemplateResult {
  const [language, name] = getLocale() === 'en' ? ['zh-Hans', '中文'] : ['en', 'EN'];
  return html`<button
    class="button quiet square"
    lang=${language}
    translate="no"
    @click=${switchLocale}
  >
    ${name}
  </button>`;
}
