import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Keeps the display awake while its host wants that. Browsers offer this only over HTTPS. */
export class ScreenLock implements ReactiveController {
  private lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & Pick<Node, 'isConnected'>,
    private readonly isWanted: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // The browser takes the lock from a hidden page, and does not give it back.
    document.addEventListener('visibilitychange', this.follow);
  }

  hostUpdated(): void {
    this.follow();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.follow);
    this.follow();
  }

  private readonly follow = (): void => {
    if (!('wakeLock' in navigator)) return;
    if (this.host.isConnected && !document.hidden && this.isWanted()) {
      // A phone that is saving its battery refuses.
      this.lock ??= navigator.wakeLock.request().catch(() => undefined);
    } else {
      void this.lock?.then((lock) => lock?.release());
      this.lock = undefined;
    }
  };
}
