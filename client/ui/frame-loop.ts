import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Calls back before each frame for as long as its element is on the page. */
export class FrameLoop implements ReactiveController {
  private request = 0;

  constructor(
    host: ReactiveControllerHost,
    private readonly onFrame: (nowMs: number) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.request = requestAnimationFrame((nowMs) => {
      this.hostConnected();
      this.onFrame(nowMs);
    });
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.request);
  }
}
