import type { Match } from '../../../shared/match/match.ts';
import type { Viewer } from '../../../shared/match/rules.ts';
import type { Peer } from '../peer.ts';
import { Feed } from './feed.ts';

/** Everyone who is looking at a match, grouped by the view that they get. */
export class Audience {
  private readonly feeds = new Map<Viewer, Feed>();
  private readonly seats = new Map<Peer, Viewer>();

  private sharesView: boolean | undefined;

  constructor(
    private readonly match: Match,
    private readonly inputCountOf: (seat: number) => number,
  ) {}

  /** A peer that is here already gets a fresh view only if its seat has changed. */
  add(peer: Peer, seat: Viewer): void {
    if (this.seats.get(peer) === seat) return;
    this.remove(peer);
    const viewer = this.viewerFor(seat);
    const feed = this.feeds.get(viewer) ?? new Feed(this.match, viewer);
    this.feeds.set(viewer, feed);
    this.seats.set(peer, seat);
    feed.add(peer, seat, seat === null ? 0 : this.inputCountOf(seat));
  }

  remove(peer: Peer): void {
    const seat = this.seats.get(peer);
    if (seat === undefined) return;
    this.seats.delete(peer);
    const feed = this.feeds.get(this.viewerFor(seat));
    feed?.remove(peer);
    if (feed?.isEmpty) this.feeds.delete(this.viewerFor(seat));
  }

  publish(included: number[], evenIfUnchanged: boolean): void {
    for (const feed of this.feeds.values()) feed.publish(included, evenIfUnchanged);
  }

  private viewerFor(seat: Viewer): Viewer {
    this.sharesView ??= this.match.rules.sharesView(this.match.state);
    return this.sharesView ? null : seat;
  }
}
