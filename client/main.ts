import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { learnLayout } from './input/key-labels.ts';
import { startLocale } from './locales/locale.ts';
import { AppElement } from './pages/app.ts';
import { applyTheme } from './theme.ts';

applyTheme();
void learnLayout(navigator);
// Not awaited: a translation imports from this bundle, so the two would wait for each other.
void startLocale().then(async () => {
  const isBarred = document.querySelector('meta[name=gridhall-private]');
  const Page = isBarred ? (await import('./pages/gate.ts')).GateElement : AppElement;
  document.body.append(new Page());
});
