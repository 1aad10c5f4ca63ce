import { msg } from '@lit/localize';
import type { Scoring } from '../../shared/match/rules.ts';
import type { Standing } from '../../shared/match/standings.ts';
import { formatScore } from '../locales/format.ts';

/** A standing's score, or why it has none. */
export function figureOf({ score, resigned }: Standing, scoring: Scoring): string {
  if (score !== null) return formatScore(score, scoring);
  return resigned ? msg('Gave up') : msg('No finish');
}

/** A race needs a finish to have a winner, and a game for points needs someone to get ahead. */
export function hasWinner(standings: Standing[], scoring: Scoring): boolean {
  if (scoring === 'time') return standings.some(({ score }) => score !== null);
  const leaders = standings.filter(({ place }) => place === 1);
  return leaders.length === 1 || (leaders.length < standings.length && leaders[0].score !== 0);
}
