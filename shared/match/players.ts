import type { Player } from './log.ts';

/** Stands for the name of a player who is deleted or banned. */
export const NO_NAME = '—';

/** One of the server's own bots, or a ghost: nobody is behind it, and nobody waits for it. */
export function isServerRun(player: Player): boolean {
  return player.strength !== undefined || player.ghost === true;
}

/** One person has the match to themselves, so it may pause for them and wait for their return. */
export function isSolo(players: readonly Player[]): boolean {
  return players.length === 1 && !isServerRun(players[0]);
}
