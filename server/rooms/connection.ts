import type { Logger } from 'pino';
import * as z from 'zod/mini';
import type { Player } from '../../shared/match/log.ts';
import { clientMessageSchema } from '../../shared/protocol/client-messages.ts';
import { HEARTBEAT, parseInput } from '../../shared/protocol/frames.ts';
import {
  MAX_MESSAGE_BYTES,
  MESSAGE_BURST,
  MESSAGES_PER_SECOND,
} from '../../shared/protocol/limits.ts';
import { parseOrRefuse, Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import { MESSAGE_COSTS } from '../limits/costs.ts';
import type { Quota, Quotas } from '../limits/quotas.ts';
import { refusalForFault } from '../store/db/faults.ts';
import { dismiss, refuse, type Peer } from './peer.ts';
import type { Received, Room } from './room.ts';
import type { Member } from './people/roster.ts';

/** Compiled, as every client pings. */
const messageSchema = z.compile(clientMessageSchema);

const LIMIT = `The limit is ${MESSAGES_PER_SECOND} messages a second, in bursts of ${MESSAGE_BURST}, and fewer in a crowded room or from a busy address`;

/** A socket's way into a room, in whichever process the room runs. */
export interface Connection {
  readonly player: Player;
  receive(data: string | Uint8Array): void;
  end(): void;
  cutShort(reason: Refusal): void;
}

/** A connection to a room of this process. Whatever goes wrong with a message reaches only its sender. */
export class LocalConnection implements Connection {
  private readonly quota: Quota;

  constructor(
    private readonly room: Room,
    private readonly member: Member,
    private readonly peer: Peer,
    private readonly needs: { quotas: Quotas; log: Logger },
  ) {
    this.quota = needs.quotas.ofPlayer(member.player.id, peer.address);
  }

  get player(): Player {
    return this.member.ownPlayer;
  }

  receive(data: string | Uint8Array): void {
    if (!this.isCurrent) return;
    try {
      const message = this.quota.spend('messages', 1) ? parseMessage(data) : undefined;
      if (!message || !this.payFor(message)) {
        this.cutShort(new Refusal('rate_limited', LIMIT), CLOSE_TRY_AGAIN);
        return;
      }
      this.room.receive(this.member, message)?.catch((error: unknown) => this.report(error));
    } catch (error) {
      this.report(error);
    }
  }

  /** `isInterrupted` says that the server's side lost the connection, and not the player's. */
  end(isInterrupted = false): void {
    if (this.isCurrent) this.room.disconnect(this.member, isInterrupted);
  }

  cutShort(reason: Refusal, closeCode?: number): void {
    dismiss(this.peer, reason, closeCode);
    this.end();
  }

  /** False once a newer connection has taken over, so that this one can change nothing. */
  private get isCurrent(): boolean {
    return this.member.peer === this.peer && !this.room.isClosed;
  }

  private payFor(message: Received): boolean {
    const cost = MESSAGE_COSTS['type' in message ? message.type : 'input'];
    return (
      this.quota.spend('commandWork', cost.work + cost.workPerMember * this.room.size) &&
      this.quota.spend('logBytes', cost.logBytes)
    );
  }

  private report(error: unknown): void {
    if (!(error instanceof Refusal))
      this.needs.log.error({ err: error }, 'A message could not be handled');
    refuse(this.peer, error instanceof Refusal ? error : refusalForFault(error));
  }
}

function parseMessage(data: string | Uint8Array): Received {
  if (Buffer.byteLength(data) > MAX_MESSAGE_BYTES)
    throw new Refusal('too_large', `A message may have at most ${MAX_MESSAGE_BYTES} bytes`);
  if (typeof data !== 'string')
    return data.length === HEARTBEAT.length ? { type: 'heartbeat' } : parseInput(data);
  return parseOrRefuse(messageSchema, parseJson(data), 'bad_message');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('bad_message', 'The message is not valid JSON');
  }
}
