import type { Viewer } from '../../shared/match/game.ts';
import type { Match } from '../../shared/match/match.ts';
import { Feed } from './feed.ts';
import type { Peer } from './peer.ts';

/** Everyone who is looking at a match, grouped by the view that they get. */
export class Audience {
  private readonly feeds = new Map<Viewer, Feed>();
  private readonly viewers = new Map<Peer, Viewer>();

  constructor(private readonly match: Match) {}

  add(peer: Peer, seat: Viewer): void {
    if (this.viewers.has(peer)) return;
    const viewer = this.match.game.sharesView(this.match.state) ? null : seat;
    const feed = this.feeds.get(viewer) ?? new Feed(this.match, viewer);
    this.feeds.set(viewer, feed);
    this.viewers.set(peer, viewer);
    feed.add(peer, seat);
  }

  remove(peer: Peer): void {
    const viewer = this.viewers.get(peer);
    if (viewer === undefined) return;
    this.viewers.delete(peer);
    const feed = this.feeds.get(viewer);
    feed?.remove(peer);
    if (feed?.isEmpty) this.feeds.delete(viewer);
  }

  publish(included: number[], evenIfUnchanged: boolean): void {
    for (const feed of this.feeds.values()) feed.publish(included, evenIfUnchanged);
  }
}
