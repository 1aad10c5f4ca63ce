import type { Match } from '../../../shared/match/match.ts';
import type { Viewer } from '../../../shared/match/rules.ts';
import { packFrame, type Update } from '../../../shared/protocol/frames.ts';
import type { Peer } from '../peer.ts';

/** One view of a match over time. Each change is encoded once, however many peers follow it. */
export class Feed {
  private readonly binaryPeers = new Set<Peer>();
  private readonly jsonPeers = new Set<Peer>();
  private view: unknown;
  private tick: number;
  private players: Match['players'];
  private sentJson = '';

  constructor(
    private readonly match: Match,
    private readonly viewer: Viewer,
  ) {
    this.view = match.rules.view(match.state, viewer);
    this.tick = match.tick;
    this.players = match.players;
  }

  get isEmpty(): boolean {
    return this.binaryPeers.size + this.jsonPeers.size === 0;
  }

  add(peer: Peer, seat: Viewer, inputCount: number): void {
    const { header, options } = this.match;
    if (peer.format === 'json') {
      this.jsonPeers.add(peer);
      this.sentJson = this.json();
      peer.send(this.viewMessage());
      return;
    }
    this.binaryPeers.add(peer);
    const { id: matchId, game, mode, rulesVersion } = header;
    const { tick, view, players } = this;
    peer.send(
      packFrame({
        matchId,
        game,
        mode,
        rulesVersion,
        options,
        players,
        seat,
        inputCount,
        tick,
        view,
      }),
    );
  }

  remove(peer: Peer): void {
    this.binaryPeers.delete(peer);
    this.jsonPeers.delete(peer);
  }

  /** With `evenIfUnchanged`, binary peers hear of the tick though nothing happened in it. */
  publish(included: number[], evenIfUnchanged: boolean): void {
    const { rules, state, tick, players } = this.match;
    const view = rules.view(state, this.viewer);
    const delta = rules.diff(this.view, view);
    const hasNewPlayers = players !== this.players;
    if (delta === undefined && included.length === 0 && !hasNewPlayers && !evenIfUnchanged) return;

    if (this.binaryPeers.size > 0) {
      const update: Update = [tick - this.tick, included];
      if (delta !== undefined) update[2] = delta;
      if (hasNewPlayers) update[3] = players;
      const frame = packFrame(update);
      for (const peer of this.binaryPeers) peer.send(frame);
    }
    this.view = view;
    this.tick = tick;
    this.players = players;
    if (this.jsonPeers.size > 0 && delta !== undefined) this.publishJson();
  }

  private publishJson(): void {
    const json = this.json();
    if (json === this.sentJson) return;
    this.sentJson = json;
    const message = this.viewMessage();
    for (const peer of this.jsonPeers) peer.send(message);
  }

  private json(): string {
    return JSON.stringify(this.match.rules.toJson(this.view));
  }

  private viewMessage(): string {
    return `{"type":"view","tick":${this.tick},"view":${this.sentJson}}`;
  }
}
