import type { PlayMode } from '../../../shared/match/mode.ts';
import type { Standing } from '../../../shared/match/placing.ts';
import { isServerRun } from '../../../shared/match/players.ts';

/** The reasons for being on no board that are no fault of the match's terms or the player's. */
const BLAMELESS = [undefined, 'unfinished', 'no_rivals', 'no_board'];

/** Whether a player's rating was at stake, or would have been had a rival taken part. */
export function ratingStatus(
  { isRated }: Pick<PlayMode, 'isRated'>,
  standings: Standing[],
  own: Standing,
): 'rated' | 'rivals_absent' | 'unrated' {
  const rivals = standings.filter(
    (other) => other !== own && !isServerRun(other.player) && other.player.bot === own.player.bot,
  );
  if (!isRated || rivals.length === 0 || !BLAMELESS.includes(own.unranked)) return 'unrated';
  return rivals.every(({ unranked }) => unranked === 'absent') ? 'rivals_absent' : 'rated';
}
