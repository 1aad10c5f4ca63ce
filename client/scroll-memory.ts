// A browser restores a scroll position before a page's content has come, when the page is still too
// short for it. So each entry of the history keeps its own, which is applied as the page grows.

/** Safari refuses a page that writes to its history too often. */
const SAVE_AFTER_MS = 200;

let saveTimer = 0;
let restoring: ResizeObserver | undefined;

function entryState(): { scrollY?: number } {
  return (history.state as { scrollY?: number } | null) ?? {};
}

export function saveScroll(): void {
  if (!restoring) history.replaceState({ ...entryState(), scrollY: window.scrollY }, '');
}

function stopRestoring(): void {
  restoring?.disconnect();
  restoring = undefined;
}

function restoreScroll(): void {
  const { scrollY: top = 0 } = entryState();
  window.clearTimeout(saveTimer);
  stopRestoring();
  restoring = new ResizeObserver(() => {
    window.scrollTo(0, top);
    if (window.scrollY >= top - 1) stopRestoring();
  });
  restoring.observe(document.body);
}

export function rememberScrolling(): void {
  history.scrollRestoration = 'manual';
  window.addEventListener('popstate', restoreScroll);
  window.addEventListener('scroll', () => {
    window.clearTimeout(saveTimer);
    saveTimer = window.setTimeout(saveScroll, SAVE_AFTER_MS);
  });
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    window.addEventListener(type, stopRestoring, { passive: true });
  restoreScroll();
}
