import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { AppElement } from './app/app.ts';
import { guardDoubleClicks } from './input/double-click.ts';
import { learnLayout } from './input/key-labels.ts';
import { startLocale } from './locales/locale.ts';
import { keepTranslatedTextLive } from './locales/page-translator.ts';
import { openSession } from './net/session.ts';
import { unlockAudio } from './sound/audio.ts';
import { applyTheme } from './theme.ts';

applyTheme();
unlockAudio();
guardDoubleClicks();
keepTranslatedTextLive();
void learnLayout(navigator);
// Not awaited: a translation imports from this bundle, so the two would wait for each other.
void Promise.all([firstElement(), startLocale()]).then(([first]) => document.body.append(first));

/** The server says in the page's head if something stands between this browser and the games. */
async function firstElement(): Promise<HTMLElement> {
  const https = document.querySelector<HTMLMetaElement>('meta[name=gridhall-https]');
  if (https && !isSecureContext) {
    const { PublicAddressPage } = await import('./app/public-address-page.ts');
    return new PublicAddressPage(https.content);
  }
  if (document.querySelector('meta[name=gridhall-private]')) {
    const { ServerPasswordPage } = await import('./app/server-password-page.ts');
    return new ServerPasswordPage();
  }
  if (document.querySelector('meta[name=gridhall-sign-on]')) {
    const { gateIfOutside } = await import('./account/sign-on-page.ts');
    return (await gateIfOutside()) ?? new AppElement();
  }
  // Asked for now, as a translation may still be on its way. The page that needs it shows any failure.
  openSession().catch(() => undefined);
  return new AppElement();
}
