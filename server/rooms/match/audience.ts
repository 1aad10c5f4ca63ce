import type { Match } from '../../../shared/match/match.ts';
import type { Viewer } from '../../../shared/match/rules.ts';
import { NEVER } from '../../../shared/match/time.ts';
import type { Quota } from '../../limits/quotas.ts';
import type { Alarm, Scheduler } from '../../time/scheduler.ts';
import type { Peer } from '../peer.ts';
import { Feed } from './feed.ts';

export interface AudienceNeeds {
  scheduler: Scheduler;
  quota: Quota;
}

interface Host {
  inputCountOf(seat: number): number;
  /** Runs something that uses the rules, and ends the match if they throw. */
  guarded(useRules: () => void): void;
}

/**
 * Everyone who is looking at a match, grouped by the view that they get. A room that costs more
 * than its quota sends fewer updates, each of them the latest.
 */
export class Audience {
  private readonly feeds = new Map<Viewer, Feed>();
  private readonly peers = new Map<Peer, { seat: Viewer; feed: Feed }>();
  /** The scripts that lack the latest view, in the order in which they get it. */
  private readonly behind = new Set<Peer>();
  private readonly alarm: Alarm;
  /** What the next update has to say. `included` alternates a seat and its newest input's number. */
  private unsent: { included: number[]; evenIfUnchanged: boolean } | undefined;
  private seatsShareView: boolean | undefined;

  constructor(
    private readonly match: Match,
    private readonly needs: AudienceNeeds,
    private readonly host: Host,
  ) {
    this.alarm = needs.scheduler.alarm(() => host.guarded(() => this.send()));
  }

  get hasScripts(): boolean {
    for (const { jsonPeers } of this.feeds.values()) if (jsonPeers.size > 0) return true;
    return false;
  }

  /** A peer that is here already gets a fresh view only if its seat has changed. */
  add(peer: Peer, seat: Viewer): void {
    if (this.peers.get(peer)?.seat === seat) return;
    this.remove(peer);
    const viewer = this.viewerFor(seat);
    const feed = this.feeds.get(viewer) ?? new Feed(this.match, viewer);
    this.feeds.set(viewer, feed);
    this.peers.set(peer, { seat, feed });
    if (peer.format === 'json') {
      feed.jsonPeers.set(peer, '');
      this.behind.add(peer);
      this.send();
      return;
    }
    feed.binaryPeers.add(peer);
    const inputCount = seat === null ? 0 : this.host.inputCountOf(seat);
    this.needs.quota.charge('newsWork', feed.sendSnapshot(peer, seat, inputCount));
  }

  remove(peer: Peer): void {
    const { seat, feed } = this.peers.get(peer) ?? {};
    if (!feed || seat === undefined) return;
    for (const holder of [this.peers, this.behind, feed.binaryPeers, feed.jsonPeers])
      holder.delete(peer);
    if (feed.binaryPeers.size + feed.jsonPeers.size === 0) this.feeds.delete(this.viewerFor(seat));
  }

  /** Notes that the next update includes a seat's numbered input. */
  include(seat: number, number: number): void {
    const { included } = (this.unsent ??= { included: [], evenIfUnchanged: false });
    let at = 0;
    while (at < included.length && included[at] !== seat) at += 2;
    included[at] = seat;
    included[at + 1] = number;
  }

  publish(evenIfUnchanged: boolean): void {
    this.unsent ??= { included: [], evenIfUnchanged };
    this.unsent.evenIfUnchanged ||= evenIfUnchanged;
    this.send();
  }

  /** Sends one peer the latest at once, so that its result does not come before its last view. */
  catchUp(peer: Peer): void {
    this.advanceFeeds();
    if (this.behind.delete(peer))
      this.needs.quota.charge('newsWork', this.peers.get(peer)?.feed.sendJson(peer) ?? 0);
  }

  /** For a match that its room has moved on from. */
  close(): void {
    this.alarm.set(NEVER);
  }

  private send(): void {
    const waitMs = Math.min(this.sendFrames(), this.sendViews());
    this.alarm.set(waitMs === NEVER ? NEVER : this.needs.scheduler.now() + waitMs);
  }

  /** Gives the time to wait before the rest can go, as does `sendViews`. */
  private sendFrames(): number {
    const waitMs = this.unsent ? this.needs.quota.waitMs('frameWork') : 0;
    if (waitMs > 0) return waitMs;
    this.advanceFeeds();
    return NEVER;
  }

  private advanceFeeds(): void {
    const { unsent } = this;
    if (!unsent) return;
    this.unsent = undefined;
    let work = 0;
    for (const feed of this.feeds.values()) {
      const sent = feed.advance(unsent.included, unsent.evenIfUnchanged);
      work += sent.work;
      if (sent.hasChanged) for (const peer of feed.jsonPeers.keys()) this.behind.add(peer);
    }
    this.needs.quota.charge('frameWork', work);
  }

  private sendViews(): number {
    const { quota } = this.needs;
    for (const peer of this.behind) {
      const waitMs = quota.waitMs('viewWork');
      if (waitMs > 0) return waitMs;
      this.behind.delete(peer);
      quota.charge('viewWork', this.peers.get(peer)?.feed.sendJson(peer) ?? 0);
    }
    return NEVER;
  }

  private viewerFor(seat: Viewer): Viewer {
    this.seatsShareView ??= this.match.rules.sharesView(this.match.state);
    return seat !== null && this.seatsShareView ? 0 : seat;
  }
}
