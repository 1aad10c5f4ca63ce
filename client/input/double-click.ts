const CONTROLS = 'button, a';

const labelOf = (control: Element): string | null =>
  control.getAttribute('aria-label') ?? control.textContent;

function controlsInSight(): Map<Element, string | null> {
  const shown = [...document.querySelectorAll(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0,
  );
  return new Map(shown.map((control) => [control, labelOf(control)]));
}

/**
 * The first click of a double click may bring up another button under the pointer, or give this one
 * another job. So the later clicks count only on what was there, under that label, before the first.
 */
export function guardDoubleClicks(): void {
  let seen = new Map<Element, string | null>();
  const judge = (event: MouseEvent): void => {
    if (event.detail <= 1) seen = controlsInSight();
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (event.detail <= 1 || !control || seen.get(control) === labelOf(control)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', judge, { capture: true });
}
