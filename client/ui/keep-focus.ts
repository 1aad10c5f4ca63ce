import type { ReactiveControllerHost } from 'lit';

/** An element loses the focus when an update moves its row. This hands it back. */
export function keepFocus(host: ReactiveControllerHost & HTMLElement): void {
  let focused: Element | null = null;
  host.addController({
    hostUpdate() {
      focused = document.activeElement;
    },
    hostUpdated() {
      if (focused instanceof HTMLElement && host.contains(focused))
        focused.focus({ preventScroll: true });
    },
  });
}
