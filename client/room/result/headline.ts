import { msg, str } from '@lit/localize';
import type { Standing } from '../../../shared/match/placing.ts';
import { winnersOf, type ResultTerms } from '../../../shared/match/standings.ts';
import { formatGap, formatPlace, gapBetween } from '../../locales/format.ts';

/** `gameHeadline` is the game's own, for a lone run for points that was not lost. */
export function headline(
  standings: Standing[],
  own: Standing | undefined,
  terms: ResultTerms,
  gameHeadline?: string,
): string {
  if (standings[0].unranked === 'error') return msg('The match was stopped');
  const isRace = terms.scoring === 'time';
  const hasScore = standings.some(({ score }) => score !== null);
  if (standings.length === 1 && !isRace) return gameHeadline ?? msg('Game over');
  if (standings.length === 1 || terms.isCooperative)
    return hasScore ? finishHeadline(own, terms) : msg('Not finished');
  if (!hasScore) return msg('Nobody finished');

  const ghost = standings.find(({ player }) => player.ghost);
  if (own && ghost) return ghostHeadline(own, ghost);
  const winners = winnersOf(standings, terms);
  const isDeadHeat = isRace && standings.every(({ place }) => place === 1);
  if (winners.length === 0) return isDeadHeat ? msg('A dead heat') : msg('Nobody won');
  if (!own) return msg('Final standings');
  if (!winners.includes(own)) return msg(str`You came ${formatPlace(own.place)}`);
  return winners.length > 1 ? msg('You tied for first') : msg('You won');
}

/** For a finish that beat nobody: a lone player's or a team's. */
function finishHeadline(own: Standing | undefined, { isCooperative }: ResultTerms): string {
  if (!own) return msg('Finished', { id: 'run-finished' });
  if (!isCooperative) return msg('Congratulations!');
  return own.resigned ? msg('The others finished it') : msg('You did it together');
}

function ghostHeadline(own: Standing, ghost: Standing): string {
  if (own.score === null || ghost.score === null) return msg('The ghost won');
  if (own.score === ghost.score) return msg('Level with the ghost');
  const gap = formatGap(gapBetween(own.score, ghost.score, 'time'), 'time');
  return own.score < ghost.score
    ? msg(str`${gap} ahead of the ghost`)
    : msg(str`${gap} behind the ghost`);
}
