import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { AppElement } from './app/app.ts';
import { learnLayout } from './input/key-labels.ts';
import { startLocale } from './locales/locale.ts';
import { applyTheme } from './theme.ts';

applyTheme();
void learnLayout(navigator);
// Not awaited: a translation imports from this bundle, so the two would wait for each other.
void startLocale().then(async () => {
  const isBarred = document.querySelector('meta[name=gridhall-private]');
  const Page = isBarred
    ? (await import('./app/server-password-page.ts')).ServerPasswordPage
    : AppElement;
  document.body.append(new Page());
});
