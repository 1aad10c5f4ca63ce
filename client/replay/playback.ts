import { TICK_MS } from '../../shared/match/time.ts';
import { badgesOf } from '../../shared/protocol/badges.ts';
import type { MatchSource, Scene, ShownMatch } from '../net/match-source.ts';
import type { Cast } from '../net/room-people.ts';
import type { SeekableReplay } from './seekable-replay.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** Where a viewer is in a replay, how fast it runs, and whom they follow. It knows no clock. */
export class Playback implements MatchSource {
  speed = 1;
  isPlaying = false;
  /** The seat that is followed. */
  seat: number;
  private position = 0;
  private badged: Pick<ShownMatch, 'players' | 'badges'> | undefined;

  constructor(
    readonly seekable: SeekableReplay,
    private readonly cast?: Cast,
  ) {
    this.seat = seekable.replay.standings[0].seat;
    this.seek(0);
  }

  /** With the fraction of it that has passed. */
  get tick(): number {
    return this.position;
  }

  get lastTick(): number {
    return this.seekable.replay.ticks;
  }

  get isAtEnd(): boolean {
    return this.tick === this.lastTick;
  }

  get match(): ShownMatch {
    const { options, players } = this.seekable.match;
    if (this.badged?.players !== players)
      this.badged = { players, badges: badgesOf(players, (id) => this.cast?.get(id)?.badge) };
    const { badges } = this.badged;
    // Until a player who dropped in has arrived, the match is seen as a spectator saw it.
    return { options, players, badges, seat: this.seat < players.length ? this.seat : null };
  }

  scene(): Scene {
    const { rules, state, over } = this.seekable.match;
    const view = rules.view(state, this.match.seat);
    return { view, tick: this.tick, state: over ? 'over' : 'running', beats: 0 };
  }

  /** At the end, playing starts over. */
  toggle(): void {
    if (this.isAtEnd) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  seek(tick: number): void {
    this.position = Math.min(Math.max(0, tick), this.lastTick);
    this.seekable.seek(Math.floor(this.position));
    if (this.isAtEnd) this.isPlaying = false;
  }

  /** Goes so many places up or down the list of speeds. */
  shiftSpeed(places: number): void {
    const index = SPEEDS.indexOf(this.speed) + places;
    if (index in SPEEDS) this.speed = SPEEDS[index];
  }

  /** Follows the player who finished so many places further down, or up, going round at the ends. */
  shiftSeat(places: number): void {
    const { standings } = this.seekable.replay;
    const index = standings.findIndex(({ seat }) => seat === this.seat) + places;
    this.seat = standings[(index + standings.length) % standings.length].seat;
  }

  pass(elapsedMs: number): void {
    if (this.isPlaying) this.seek(this.tick + (elapsedMs * this.speed) / TICK_MS);
  }
}
