import type { Match } from '../../../shared/match/match.ts';
import type { Viewer } from '../../../shared/match/rules.ts';
import { packFrame, type Update } from '../../../shared/protocol/frames.ts';
import { workToEncode, workToSend } from '../../limits/costs.ts';
import type { Peer } from '../peer.ts';

/**
 * One view of a match over time. Each change is encoded once, however many peers follow it. Each
 * method that sends gives the work that it took.
 */
export class Feed {
  readonly binaryPeers = new Set<Peer>();
  /** With the view that each was last sent. */
  readonly jsonPeers = new Map<Peer, string>();

  private view: unknown;
  private tick: number;
  private players: Match['players'];
  /** Undefined until someone needs this view as JSON. */
  private json: { view: string; message: string } | undefined;

  constructor(
    private readonly match: Match,
    private readonly viewer: Viewer,
  ) {
    this.view = match.rules.view(match.state, viewer);
    this.tick = match.tick;
    this.players = match.players;
  }

  sendSnapshot(peer: Peer, seat: Viewer, inputCount: number): number {
    const { header, options } = this.match;
    const { id: matchId, game, mode, rulesVersion } = header;
    const { tick, view, players } = this;
    const about = { matchId, game, mode, rulesVersion, options, players };
    const frame = packFrame({ ...about, seat, inputCount, tick, view });
    peer.send(frame);
    return workToEncode(frame.length) + workToSend(frame.length);
  }

  /** With `evenIfUnchanged`, binary peers hear of the tick though nothing happened in it. */
  advance(included: number[], evenIfUnchanged: boolean): { work: number; hasChanged: boolean } {
    const { rules, state, tick, players } = this.match;
    const view = rules.view(state, this.viewer);
    const delta = rules.diff(this.view, view);
    const [hasChanged, hasNewPlayers] = [delta !== undefined, players !== this.players];
    let work = workToEncode(0);
    if (!hasChanged && included.length === 0 && !hasNewPlayers && !evenIfUnchanged)
      return { work, hasChanged };

    if (this.binaryPeers.size > 0) {
      const update: Update = [tick - this.tick, included];
      if (hasChanged) update[2] = delta;
      if (hasNewPlayers) update[3] = players;
      const frame = packFrame(update);
      for (const peer of this.binaryPeers) peer.send(frame);
      work += this.binaryPeers.size * workToSend(frame.length);
    }
    [this.view, this.tick, this.players] = [view, tick, players];
    if (hasChanged) this.json = undefined;
    return { work, hasChanged };
  }

  /** Sends the latest view, unless the peer has it. */
  sendJson(peer: Peer): number {
    let work = 0;
    if (!this.json) {
      const view = JSON.stringify(this.match.rules.toJson(this.view));
      this.json = { view, message: `{"type":"view","tick":${this.tick},"view":${view}}` };
      work += workToEncode(view.length);
    }
    const { view, message } = this.json;
    if (this.jsonPeers.get(peer) === view) return work;
    this.jsonPeers.set(peer, view);
    peer.send(message);
    return work + workToSend(message.length);
  }
}
