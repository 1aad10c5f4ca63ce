import { SITE_NAME } from './site-name.ts';
// Paths here have no leading slash: they are relative to the page's <base>, and so to any sub-path.

import { saveScroll } from './scroll-memory.ts';

const ENTRY_ADDRESS = location.href;
/** Sections whose addresses are all tabs of one page. */
const TABBED = ['leaderboards', 'daily', 'help', 'admin'];

/** Tells a screen reader each new title, and is where the focus starts on a new page. */
export const pageStart = Object.assign(document.createElement('p'), {
  className: 'unseen page-start',
  role: 'status',
  tabIndex: -1,
});

export function currentPath(): string[] {
  const base = new URL(document.baseURI).pathname;
  return location.pathname.slice(base.length).split('/').filter(Boolean);
}

export function currentQuery(): URLSearchParams {
  return new URLSearchParams(location.search);
}

/** Moving between addresses of the same page keeps the scroll position and the focus. */
export function currentPage(): string {
  const path = currentPath();
  return TABBED.includes(path[0]) ? path[0] : path.join('/');
}

/** Goes to another page, and leaves no step that Back would return to. */
export function redirect(path: string): void {
  history.replaceState(null, '', new URL(path, document.baseURI));
  window.dispatchEvent(new PopStateEvent('popstate'));
}

export function navigate(path: string, state: object | null = null): void {
  const [page, url] = [currentPage(), new URL(path, document.baseURI)];
  saveScroll();
  // As with any link, one to the present address adds no step for Back to go through.
  if (url.href === location.href) history.replaceState(state, '');
  else history.pushState(state, '', url);
  if (currentPage() === page) saveScroll();
  window.dispatchEvent(new PopStateEvent('popstate'));
}

/** The secret after the `#`. It leaves the address, so that Back cannot bring it up for someone else. */
export function takeSecret(): string {
  const secret = location.hash.slice(1);
  history.replaceState(history.state, '', location.pathname + location.search);
  return secret;
}

/** Whether the visitor came straight to this page from outside, or has reloaded it. */
export function isEntryPage(): boolean {
  return location.href === ENTRY_ADDRESS;
}

/** To the page before this one, or home if the visitor came straight here from outside. */
export function goBack(): void {
  if (isEntryPage()) navigate('./');
  else history.back();
}

/** Follows a plain click on a link to another page of the app without loading it afresh. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.download || link.target) return;
  if (!link.href.startsWith(document.baseURI)) return;
  event.preventDefault();
  navigate(link.href);
}

export function setTitle(title?: string): void {
  const text = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  if (text !== pageStart.textContent) document.title = pageStart.textContent = text;
}
