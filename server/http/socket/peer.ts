import type { Writable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import { NEVER } from '../../../shared/match/time.ts';
import { MAX_UNSENT_BYTES, MAX_UNSENT_FRAMES } from '../../../shared/protocol/limits.ts';
import { TokenBucket } from '../../limits/token-bucket.ts';
import type { Peer } from '../../rooms/peer.ts';
import type { Connection } from '../../rooms/connection.ts';
import type { Scheduler } from '../../time/scheduler.ts';
import { flush, post, type Recipient } from './outbox.ts';

/** Well inside the 60 s after which a proxy drops an idle connection. */
const SILENCE_MS = 15_000;
/** Sockets are checked together, because a waking costs more than a check. */
const CHECK_GRID_MS = 1000;
const CONTROL_FRAMES = { perSecond: 20, burst: 60 };

/** A WebSocket as a room's peer. It is cut off when it stops reading or stops answering. */
export class SocketPeer implements Peer, Recipient {
  readonly attempt: Peer['attempt'];
  readonly address: Peer['address'];
  readonly membership: Peer['membership'];

  private unsentFrames = 0;

  constructor(
    private readonly socket: WebSocket,
    /** The connection under the socket. */
    private readonly wire: Writable,
    readonly format: Peer['format'],
    private readonly scheduler: Scheduler,
    origin: Pick<Peer, 'attempt' | 'address' | 'membership'> = {},
  ) {
    ({ attempt: this.attempt, address: this.address, membership: this.membership } = origin);
  }

  send(data: string | Uint8Array): void {
    post(this, data);
  }

  close(code: number): void {
    flush();
    this.socket.close(code);
  }

  write(framed: Uint8Array, hasMore: boolean): void {
    const { socket, wire } = this;
    if (socket.readyState !== socket.OPEN) return;
    if (wire.writableCorked === 0) {
      const unsentBytes = socket.bufferedAmount;
      // Frames are counted too, because a queued one takes far more memory than its few bytes.
      this.unsentFrames = unsentBytes === 0 ? 0 : this.unsentFrames + 1;
      if (unsentBytes > MAX_UNSENT_BYTES || this.unsentFrames > MAX_UNSENT_FRAMES) {
        socket.terminate();
        return;
      }
      if (hasMore) wire.cork();
    }
    // Without compression ws keeps no queue of its own, so this overtakes nothing.
    wire.write(framed);
    if (!hasMore) wire.uncork();
  }

  /** Any message shows that the socket is alive, so only a silent one is pinged. */
  deliverTo(connection: Pick<Connection, 'receive' | 'end'>): void {
    const { socket, scheduler } = this;
    let silences = 0;
    const nextCheckMs = (): number => {
      const atMs = scheduler.now() + SILENCE_MS;
      return atMs - (atMs % CHECK_GRID_MS);
    };
    const watchdog = scheduler.alarm(() => {
      watchdog.set(nextCheckMs());
      if (silences === 1) socket.ping();
      if (silences++ === 2) socket.terminate();
    });
    watchdog.set(nextCheckMs());

    socket.on('message', (data: Buffer, isBinary) => {
      silences = 0;
      scheduler.catchUp();
      connection.receive(isBinary ? data : data.toString());
    });
    socket.on('pong', () => (silences = 0));
    // The socket answers these by itself, and so they pass every other limit.
    const controlFrames = new TokenBucket(CONTROL_FRAMES, scheduler.now());
    for (const event of ['ping', 'pong']) {
      socket.on(event, () => {
        if (!controlFrames.spend(scheduler.now())) socket.terminate();
      });
    }
    socket.on('close', () => {
      watchdog.set(NEVER);
      scheduler.catchUp();
      connection.end();
    });
  }
}
