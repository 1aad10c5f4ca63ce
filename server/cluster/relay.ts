import type { Redis } from 'ioredis';
import { Packr } from 'msgpackr/pack';
import type { Data, Message } from './messages.ts';

/** A process that has been silent for this many of our own beats is out of reach. */
const SILENT_BEATS = 3;

const codec = new Packr({ useRecords: false, variableMapSize: true });
const channelOf = (node: string): string => `gridhall:${node}`;

type Packet = [from: string, number: number, messages: Message[]];

interface Contact {
  outbox: Message[];
  sent: number;
  /** The number of the last packet from it. */
  heard: number | undefined;
  silentBeats: number;
}

interface Listener {
  message(from: string, message: Message): void;
  /** Messages to or from that process may have been lost. */
  lose(node: string): void;
}

/**
 * Ordered messages between processes, over Redis, whose pub/sub may drop any. Packets are numbered
 * and at least one goes out at every beat, so that a loss is noticed within one.
 */
export class Relay {
  private readonly contacts = new Map<string, Contact>();
  private flushing: NodeJS.Immediate | undefined;
  private isSubscribed = false;

  constructor(
    private readonly node: string,
    private readonly redis: { publisher: Redis; subscriber: Redis },
    private readonly listener: Listener,
  ) {}

  get isConnected(): boolean {
    return this.isSubscribed && this.redis.publisher.status === 'ready';
  }

  async listen(): Promise<void> {
    const { publisher, subscriber } = this.redis;
    subscriber.on('messageBuffer', (_channel: Buffer, bytes: Buffer) =>
      this.receive(codec.unpack(bytes) as Packet),
    );
    for (const connection of [publisher, subscriber]) {
      connection.on('close', () =>
        [...this.contacts.keys()].forEach((node) => this.listener.lose(node)),
      );
    }
    subscriber.on('close', () => (this.isSubscribed = false));
    // A new connection brings another `ready`, and so another try.
    subscriber.on('ready', () => void this.subscribe().catch(() => subscriber.disconnect(true)));
    await this.subscribe();
  }

  /** All that is sent to a process within one turn of the event loop goes in one packet. */
  send(to: string, message: Message): void {
    this.contact(to).outbox.push(message);
    this.flushing ??= setImmediate(() => void this.flush());
  }

  /** A frame that goes to several sockets in a row crosses once. */
  sendFrame(to: string, link: number, data: Data): void {
    const last = this.contact(to).outbox.at(-1);
    if (last?.[0] === 'frame' && last[2] === data) last[1].push(link);
    else this.send(to, ['frame', [link], data]);
  }

  sendToAll(message: Message): void {
    for (const node of this.contacts.keys()) this.send(node, message);
  }

  /** `members` are kept in touch with; anyone else is forgotten once they fall silent. */
  beat(members: string[], greeting: Message): void {
    for (const node of members) if (node !== this.node) this.contact(node);
    for (const [node, contact] of this.contacts) {
      if (++contact.silentBeats <= SILENT_BEATS) continue;
      this.listener.lose(node);
      if (!members.includes(node)) this.contacts.delete(node);
    }
    this.sendToAll(greeting);
  }

  async flush(): Promise<void> {
    clearImmediate(this.flushing);
    this.flushing = undefined;
    const publishing = [...this.contacts].flatMap(([node, contact]) => {
      if (contact.outbox.length === 0) return [];
      const packet: Packet = [this.node, ++contact.sent, contact.outbox.splice(0)];
      return this.redis.publisher.publish(channelOf(node), codec.pack(packet));
    });
    // A packet that fails leaves a gap in the numbers, and that is dealt with where it is seen.
    await Promise.allSettled(publishing);
  }

  private async subscribe(): Promise<void> {
    await this.redis.subscriber.subscribe(channelOf(this.node));
    this.isSubscribed = true;
  }

  private receive([from, number, messages]: Packet): void {
    const contact = this.contact(from);
    if (contact.heard !== undefined && number !== contact.heard + 1) this.listener.lose(from);
    contact.heard = number;
    contact.silentBeats = 0;
    for (const message of messages) this.listener.message(from, message);
  }

  private contact(node: string): Contact {
    const contact = this.contacts.get(node) ?? {
      outbox: [],
      sent: 0,
      heard: undefined,
      silentBeats: 0,
    };
    this.contacts.set(node, contact);
    return contact;
  }
}
