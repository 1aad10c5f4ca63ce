import type { Clock } from '../../shared/clock.ts';
import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import { PING_EVERY_MS, RESTING_PING_EVERY_MS } from '../../shared/protocol/limits.ts';
import { CLOSE_FOR_GOOD, type ServerMessage } from '../../shared/protocol/server-messages.ts';
import { ServerClock } from './server-clock.ts';

const FIRST_PINGS = 5;
/** A connection that leaves a ping or its own opening unanswered for this long is dead. */
const ANSWER_MS = 5000;
const RETRY_DELAYS_MS = [0, 250, 500, 1000, 1000, 1000, 2000];

interface SocketEvents {
  open(): void;
  message(data: string | Uint8Array): void;
  close(code: number): void;
}

export interface Socket {
  send(data: string | Uint8Array): void;
  close(): void;
}

export type OpenSocket = (events: SocketEvents) => Socket;

/** `closed` is for good: the server said so, or the page has gone. */
export type SocketState = 'connecting' | 'open' | 'reconnecting' | 'closed';

interface SocketListener {
  message(message: ServerMessage | Uint8Array): void;
  change(): void;
  /** Whether nothing will happen in the room until this side acts. */
  mayRest(): boolean;
  isHidden(): boolean;
}

/** A socket that comes back by itself, and that keeps track of the server's clock. */
export class ReconnectingSocket {
  state: SocketState = 'connecting';
  readonly serverClock = new ServerClock();

  private socket: Socket | undefined;
  private failures = 0;
  /** Whether anything but a ping has passed since the last one. */
  private wasUsed = false;
  private isResting = false;
  /** One thing is awaited at a time: an answer, the next ping or the next try. */
  private cancelWait: (() => void) | undefined;

  constructor(
    private readonly openSocket: OpenSocket,
    private readonly clock: Clock,
    private readonly listener: SocketListener,
  ) {
    this.connect();
  }

  send(message: ClientMessage | Uint8Array): void {
    if (this.state !== 'open') return;
    this.socket?.send(message instanceof Uint8Array ? message : JSON.stringify(message));
    this.noteUse();
  }

  /** For when the page is shown or hidden, or the network returns: tries the link now. */
  check(): void {
    if (this.state === 'open') this.ping();
    else if (this.state !== 'closed' && !this.socket) this.connect();
  }

  close(): void {
    this.drop();
    this.state = 'closed';
  }

  private connect(): void {
    const socket: Socket = this.openSocket({
      open: () => {
        if (socket !== this.socket) return;
        this.serverClock.forget();
        this.ping();
      },
      message: (data) => {
        if (socket === this.socket) this.receive(data);
      },
      close: (code) => {
        if (socket === this.socket) this.lose(code === CLOSE_FOR_GOOD);
      },
    });
    this.socket = socket;
    this.expectAnswer();
  }

  private noteUse(): void {
    this.wasUsed = true;
    if (this.isResting) this.ping();
  }

  private ping(): void {
    const { sampleCount, roundTripMs } = this.serverClock;
    this.isResting = !this.wasUsed && sampleCount >= FIRST_PINGS && this.listener.mayRest();
    this.wasUsed = false;
    const ping: ClientMessage = {
      type: 'ping',
      sentAt: Math.round(this.clock.now()),
      // The server takes silence for a stall only after a ping that reports one.
      roundTripMs: sampleCount > 0 && !this.isResting ? Math.round(roundTripMs) : undefined,
      hidden: this.listener.isHidden() || undefined,
    };
    this.socket?.send(JSON.stringify(ping));
    this.expectAnswer();
  }

  private receive(data: string | Uint8Array): void {
    const message = typeof data === 'string' ? (JSON.parse(data) as ServerMessage) : data;
    if (message instanceof Uint8Array || message.type !== 'pong') {
      this.noteUse();
      this.listener.message(message);
      return;
    }
    this.serverClock.record(message.sentAt, message.serverMs, this.clock.now());
    if (this.serverClock.sampleCount < FIRST_PINGS) this.ping();
    else this.wait(this.isResting ? RESTING_PING_EVERY_MS : PING_EVERY_MS, this.ping.bind(this));
    // Open only now, as nothing can be played without a reading of the server's clock.
    if (this.state === 'open') return;
    this.state = 'open';
    this.failures = 0;
    this.listener.change();
  }

  private lose(isForGood: boolean): void {
    this.drop();
    this.state = isForGood ? 'closed' : 'reconnecting';
    const delayMs = RETRY_DELAYS_MS[Math.min(this.failures++, RETRY_DELAYS_MS.length - 1)];
    if (!isForGood) this.wait(delayMs, this.connect.bind(this));
    this.listener.change();
  }

  private drop(): void {
    const { socket } = this;
    this.socket = undefined;
    this.isResting = false;
    this.cancelWait?.();
    socket?.close();
  }

  private expectAnswer(): void {
    this.wait(ANSWER_MS, this.lose.bind(this, false));
  }

  private wait(delayMs: number, then: () => void): void {
    this.cancelWait?.();
    this.cancelWait = this.clock.after(delayMs, then);
  }
}
