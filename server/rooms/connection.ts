import * as z from 'zod/mini';
import type { Player } from '../../shared/match/log.ts';
import { clientMessageSchema } from '../../shared/protocol/client-messages.ts';
import { parseInput } from '../../shared/protocol/frames.ts';
import {
  MAX_MESSAGE_BYTES,
  MESSAGE_BURST,
  MESSAGES_PER_SECOND,
} from '../../shared/protocol/limits.ts';
import { internalRefusal, parseOrRefuse, Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import { TokenBucket } from '../time/token-bucket.ts';
import { handleMessage, handleFrame } from './commands.ts';
import { isLagging } from './lag.ts';
import { dismiss, refuse, type Peer } from './peer.ts';
import type { Connection } from './room-handle.ts';
import type { Room } from './room.ts';
import type { Member } from './roster.ts';

/** Compiled, as every client pings. */
const messageSchema = z.compile(clientMessageSchema);

/** One connection's stay in a room. Whatever goes wrong with a message reaches only its sender. */
export class LocalConnection implements Connection {
  private readonly allowance: TokenBucket;

  constructor(
    private readonly room: Room,
    private readonly member: Member,
    private readonly peer: Peer,
  ) {
    this.allowance = new TokenBucket(
      MESSAGES_PER_SECOND,
      MESSAGE_BURST,
      room.services.scheduler.now(),
    );
  }

  get player(): Player {
    return this.member.player;
  }

  receive(data: string | Uint8Array): void {
    if (!this.isCurrent) return;
    const nowMs = this.room.services.scheduler.now();
    if (!this.allowance.spend(nowMs)) {
      const limit = `${MESSAGES_PER_SECOND} messages a second, in bursts of ${MESSAGE_BURST}`;
      this.cutShort(new Refusal('rate_limited', `The limit is ${limit}`), CLOSE_TRY_AGAIN);
      return;
    }
    const wasLagging = isLagging(this.member, nowMs);
    this.member.heardAtMs = nowMs;
    try {
      if (Buffer.byteLength(data) > MAX_MESSAGE_BYTES) {
        throw new Refusal('too_large', `A message may have at most ${MAX_MESSAGE_BYTES} bytes`);
      }
      if (typeof data === 'string') this.receiveText(data);
      else handleFrame(this.room, this.member, parseInput(data));
    } catch (error) {
      this.report(error);
    }
    if (isLagging(this.member, nowMs) !== wasLagging) this.room.review();
  }

  end(): void {
    if (this.isCurrent) this.room.disconnect(this.member);
  }

  interrupt(): void {
    if (this.isCurrent) this.room.interrupt(this.member);
  }

  cutShort(reason: Refusal, closeCode?: number): void {
    dismiss(this.peer, reason, closeCode);
    this.end();
  }

  /** False once a newer connection has taken over, so that this one can change nothing. */
  private get isCurrent(): boolean {
    return this.member.peer === this.peer && !this.room.isClosed;
  }

  private receiveText(text: string): void {
    const message = parseOrRefuse(messageSchema, parseJson(text), 'bad_message');
    handleMessage(this.room, this.member, message).catch((error: unknown) => {
      this.report(error);
      this.room.review();
    });
  }

  private report(error: unknown): void {
    if (error instanceof Refusal) {
      refuse(this.peer, error);
      return;
    }
    this.room.services.log.error({ err: error }, 'A message could not be handled');
    refuse(this.peer, internalRefusal());
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('bad_message', 'The message is not valid JSON');
  }
}
