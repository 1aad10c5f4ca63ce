import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Clock } from '../../shared/clock.ts';
import { api } from './api.ts';
import { roomSocket } from './browser-socket.ts';
import { RoomConnection, type ConnectionNeeds } from './room-connection.ts';
import { heedRefusal } from './session.ts';
import { SocketProbe } from './socket-probe.ts';

const SLEEP_CHECK_MS = 500;

const browserClock: Clock = {
  now: () => performance.now(),
  after(delayMs, callback) {
    const timer = window.setTimeout(callback, delayMs);
    return window.clearTimeout.bind(window, timer);
  },
};

/** No event need tell of a sleep, but the calendar runs on through it and the page's clock stops. */
function onWake(listener: () => void, signal: AbortSignal): void {
  let startedAtMs = Date.now() - performance.now();
  const timer = window.setInterval(() => {
    const before = startedAtMs;
    startedAtMs = Date.now() - performance.now();
    if (startedAtMs - before > SLEEP_CHECK_MS) listener();
  }, SLEEP_CHECK_MS);
  signal.addEventListener('abort', () => window.clearInterval(timer));
}

/** Holds a page's connection to its room, and ties it to what the browser does with the page. */
export class RoomController implements ReactiveController {
  connection: RoomConnection | undefined;
  readonly probe = new SocketProbe(api.isReady);
  private listening: AbortController | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly loadMode: ConnectionNeeds['loadMode'],
  ) {
    host.addController(this);
  }

  connect(code: string, wantsSeat: () => boolean): void {
    this.hostDisconnected();
    const connection = new RoomConnection({
      openSocket: roomSocket(code, this.probe, wantsSeat),
      clock: browserClock,
      loadMode: this.loadMode,
      isHidden: () => document.hidden,
      onChange: () => {
        const refusal = connection.error?.code;
        if (refusal === 'outdated') location.reload();
        heedRefusal(refusal);
        this.host.requestUpdate();
      },
    });
    const followPage = (): void => {
      connection.mindLoneMatch();
      connection.link.check();
    };
    this.listening = new AbortController();
    const { signal } = this.listening;
    document.addEventListener('visibilitychange', followPage, { signal });
    window.addEventListener('online', followPage, { signal });
    onWake(followPage, signal);
    this.connection = connection;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.connection?.pause();
    this.connection?.link.close();
  }
}
