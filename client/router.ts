// Paths here have no leading slash: they are relative to the page's <base>, and so to any sub-path.

const ENTRY_ADDRESS = location.href;

export function currentPath(): string[] {
  const base = new URL(document.baseURI).pathname;
  return location.pathname.slice(base.length).split('/').filter(Boolean);
}

export function currentQuery(): URLSearchParams {
  return new URLSearchParams(location.search);
}

export function navigate(path: string, state: object | null = null): void {
  history.pushState(state, '', new URL(path, document.baseURI));
  window.dispatchEvent(new PopStateEvent('popstate'));
}

/** To the page before this one, or home if the visitor came straight here from outside. */
export function goBack(): void {
  if (location.href === ENTRY_ADDRESS) navigate('./');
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
  document.title = title ? `${title} · Gridhall` : 'Gridhall';
}
