import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Refusal, type ErrorCode } from '../../shared/protocol/refusal.ts';

const REFRESH_MS = 5000;
/** The last answer is then not late, but no longer so. */
const GONE: ErrorCode[] = ['not_found', 'no_club'];

/**
 * Something from the server that is kept up to date while its host is on a visible page. The last
 * answer stays until the next one comes, so nothing flickers.
 */
export class Poller<Value> implements ReactiveController {
  value: Value | undefined;
  /** Why there is no value for the present key. */
  error: unknown;
  /** The value is missing, or is still that of an earlier key. */
  isBehind = true;
  /** The last refresh failed, so the value may be out of date. */
  isStale = false;

  private key: string | undefined;
  private requests = 0;
  private timer = 0;

  /** Whenever `keyOf` changes, `load` is asking for something else. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly load: () => Promise<Value>,
    private readonly keyOf: () => string = () => '',
  ) {
    host.addController(this);
  }

  readonly refresh = async (): Promise<void> => {
    const request = this.cancel();
    if (document.hidden && !this.isBehind) return;
    try {
      const value = await this.load();
      if (request !== this.requests) return;
      this.value = value;
      this.error = undefined;
      this.isBehind = false;
      this.isStale = false;
    } catch (error) {
      if (request !== this.requests) return;
      if (error instanceof Refusal && GONE.includes(error.code)) {
        this.value = undefined;
        this.isBehind = true;
      }
      if (this.isBehind) this.error = error;
      else this.isStale = true;
    }
    this.timer = window.setTimeout(this.wake, REFRESH_MS);
    this.host.requestUpdate();
  };

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.wake);
    if (this.key !== undefined) this.wake();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.wake);
    this.cancel();
  }

  hostUpdate(): void {
    if (this.key === this.keyOf()) return;
    this.key = this.keyOf();
    this.error = undefined;
    this.isBehind = true;
    this.wake();
  }

  private readonly wake = (): void => void this.refresh();

  /** Drops the next refresh and any answer on its way, and returns the next request's number. */
  private cancel(): number {
    window.clearTimeout(this.timer);
    return ++this.requests;
  }
}
