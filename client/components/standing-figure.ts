import { msg } from '@lit/localize';
import type { Game } from '../../shared/match/game.ts';
import type { Standing } from '../../shared/match/standings.ts';
import { formatScore } from '../locales/format.ts';

/** A standing's score, or why it has none. */
export function figureOf({ score, resigned }: Standing, scoring: Game['scoring']): string {
  if (score !== null) return formatScore(score, scoring);
  return resigned ? msg('Gave up') : msg('No finish');
}
