import type { Player } from '../../../shared/match/log.ts';

/** What concerns a player in whichever room they are. It crosses processes as it is. */
export type PlayerEvent =
  | { kind: 'seated'; playerId: string; code: string }
  | { kind: 'renamed'; player: Player }
  | { kind: 'expelled'; playerId: string };
