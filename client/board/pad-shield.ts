import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A thumb that has been still for this long has seen that the pad is gone. */
const STILL_MS = 700;

/**
 * A result or a pause takes the pad's place while a thumb is still at work on it. Until that thumb
 * has stopped, the element is `data-shielded`, and nothing in it can be pressed.
 */
export class PadShield implements ReactiveController {
  private pad: Element | null = null;
  private isPadShown = false;
  private timer = 0;
  private readonly sizes = new ResizeObserver(() => this.followPad());

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
    host.addEventListener('pointerdown', () => this.shield(host.hasAttribute('data-shielded')));
  }

  hostUpdated(): void {
    if (this.pad?.isConnected) return;
    this.pad = this.host.querySelector('.stage-pad');
    if (this.pad) this.sizes.observe(this.pad);
  }

  hostDisconnected(): void {
    this.sizes.disconnect();
    this.pad = null;
  }

  private followPad(): void {
    const wasShown = this.isPadShown;
    this.isPadShown = (this.pad?.clientHeight ?? 0) > 0;
    this.shield(wasShown && !this.isPadShown);
  }

  private shield(isUp: boolean): void {
    clearTimeout(this.timer);
    this.host.toggleAttribute('data-shielded', isUp);
    if (isUp) this.timer = window.setTimeout(() => this.shield(false), STILL_MS);
  }
}
