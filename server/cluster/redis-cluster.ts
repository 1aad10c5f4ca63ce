import { setTimeout } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { NEVER } from '../../shared/match/time.ts';
import type { Core } from '../compose.ts';
import { newId } from '../random-ids.ts';
import type { Cluster, Load } from '../rooms/cluster.ts';
import type { Listing } from '../rooms/listing.ts';
import type { PlayerEvent } from '../rooms/people/player-events.ts';
import type { RoomHandle } from '../rooms/room-handle.ts';
import type { Batch } from '../store/rooms/batch.ts';
import type { Alarm } from '../time/scheduler.ts';
import { Inbound } from './inbound.ts';
import { Membership } from './membership.ts';
import type { Message } from './messages.ts';
import { Outbound } from './outbound.ts';
import { Relay } from './relay.ts';

const BEAT_MS = 1000;
const RETRY_MS = 100;

/** PostgreSQL says which process runs which room, and Redis carries the play between them. */
export class RedisCluster implements Cluster {
  private readonly node = newId();
  private readonly relay: Relay;
  private readonly outbound: Outbound;
  private readonly inbound: Inbound;
  private readonly membership: Membership;
  private readonly alarm: Alarm;
  private readonly offersByNode = new Map<string, { listings: Listing[]; load?: Load }>();
  private renewing: Promise<void> | undefined;
  private isRenewalFailing = false;

  constructor(
    private readonly needs: Pick<Core, 'hall' | 'store' | 'journal' | 'scheduler' | 'log'>,
    redis: { publisher: Redis; subscriber: Redis },
  ) {
    this.relay = new Relay(this.node, redis, {
      message: (from, message) => this.guarded(() => this.receive(from, message)),
      lose: (node) => this.guarded(() => this.lose(node)),
    });
    this.outbound = new Outbound(this.relay);
    this.inbound = new Inbound(this.relay, needs.hall, needs.log);
    this.membership = new Membership(this.node, needs);
    this.alarm = needs.scheduler.alarm(() => this.beat());
  }

  get listings(): Listing[] {
    return [...this.offersByNode.values()].flatMap(({ listings }) => listings);
  }

  get loads(): Load[] {
    return [...this.offersByNode.values()].flatMap(({ load }) => load ?? []);
  }

  get isLeader(): boolean {
    return this.membership.nodes.at(0) === this.node;
  }

  get trouble(): string | undefined {
    return this.relay.isConnected ? undefined : 'Redis cannot be reached';
  }

  async join(): Promise<void> {
    await this.relay.listen();
    await this.membership.enlist();
    await this.membership.renew();
    this.beat();
  }

  async leave(): Promise<void> {
    const { store, log } = this.needs;
    this.alarm.set(NEVER);
    await this.renewing;
    await store.retireNode(this.node).catch((error: unknown) => {
      log.error({ err: error }, 'Could not hand the rooms over; they move when the lease ends');
    });
    this.relay.sendToAll(['retired', this.node]);
    await this.relay.flush();
  }

  commit(batch: Batch): Promise<void> {
    return this.membership.commit(batch);
  }

  claim(code: string, origin: 'new' | 'stored'): Promise<boolean> {
    return this.membership.claim(code, origin);
  }

  release(code: string): void {
    this.membership.release(code);
  }

  async reach(code: string): Promise<RoomHandle | 'moving' | undefined> {
    const node = await this.needs.store.ownerOf(code);
    if (node === undefined) return undefined;
    if (node !== null && node !== this.node) {
      const handle = this.outbound.handleOf(node, code);
      // Any request wakes the room, and shows that its owner is there.
      const answered = await handle.ask('isMember', '').then(
        () => true,
        () => false,
      );
      if (answered) return handle;
    }
    await setTimeout(RETRY_MS);
    return 'moving';
  }

  publish(event: PlayerEvent): void {
    this.outbound.apply(event);
    this.relay.sendToAll(['news', event]);
  }

  shareListings(): void {
    this.relay.sendToAll(this.offers);
  }

  private get offers(): Message {
    return ['offers', this.needs.hall.ownListings, this.needs.hall.ownLoad];
  }

  /** The relay keeps its beat however long the database takes over a renewal. */
  private beat(): void {
    this.alarm.set(this.needs.scheduler.now() + BEAT_MS);
    this.relay.beat(this.membership.nodes, this.offers);
    this.renewing ??= this.renew().finally(() => (this.renewing = undefined));
  }

  private async renew(): Promise<void> {
    try {
      const { retired, departed } = await this.membership.renew();
      for (const node of retired) this.relay.sendToAll(['retired', node]);
      for (const node of departed) this.lose(node);
      this.isRenewalFailing = false;
    } catch (error) {
      if (!this.isRenewalFailing) this.needs.log.error({ err: error }, 'Cannot renew the lease');
      this.isRenewalFailing = true;
    }
  }

  private receive(from: string, message: Message): void {
    switch (message[0]) {
      case 'attach':
      case 'data':
      case 'detach':
      case 'ask':
        this.inbound.receive(from, message);
        break;
      case 'frame':
      case 'close':
      case 'answer':
        this.outbound.receive(message);
        break;
      case 'news':
        this.outbound.apply(message[1]);
        this.needs.hall.apply(message[1]);
        break;
      case 'offers':
        this.offersByNode.set(from, { listings: message[1], load: message[2] });
        break;
      case 'retired':
        if (message[1] === this.node) this.membership.abandonAll();
        else this.lose(message[1]);
        break;
    }
  }

  private lose(node: string): void {
    this.offersByNode.delete(node);
    this.outbound.lose(node);
    this.inbound.lose(node);
  }

  /** A throw in a listener of Redis would end the process. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.needs.log.error({ err: error }, 'A relayed message could not be handled');
    }
  }
}
