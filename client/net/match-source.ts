import { isSolo } from '../../shared/match/players.ts';
import type { Snapshot } from '../../shared/protocol/frames.ts';

/** `waiting` is for the server: it is silent, or the connection is down. */
type PlayState = 'countdown' | 'running' | 'waiting' | 'paused' | 'over';

/** What to draw now. */
export interface Scene<View = unknown> {
  view: View;
  /** With the fraction of it that has passed. */
  tick: number;
  state: PlayState;
  /** The beats left in a countdown: 3, 2 or 1. */
  beats: number;
}

/** `seat` is the one through whose eyes the match is seen. */
export interface ShownMatch extends Pick<Snapshot, 'options' | 'players' | 'seat'> {
  /** By seat. */
  badges: number[];
}

/** All that a board needs in order to draw a match, be it live or replayed. */
export interface MatchSource {
  readonly match: ShownMatch | undefined;
  scene(): Scene | undefined;
}

export function hasCompany({ match }: MatchSource): boolean {
  return match !== undefined && !isSolo(match.players);
}
