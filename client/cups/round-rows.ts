import { msg, str } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { Round } from '../../shared/protocol/cups.ts';
import { CUP_BREAK_MS } from '../../shared/protocol/limits.ts';
import { sum } from '../../shared/ranking/points.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatWait } from '../locales/format.ts';

export function formatLimit(seconds: number): string {
  return seconds % 60 === 0 ? msg(str`${seconds / 60} min`) : msg(str`${seconds} s`);
}

/** Most rounds end before their limits. */
export function cupLength(rounds: Round[]): string {
  const time = formatWait(sum(rounds.map(({ seconds }) => seconds * 1000 + CUP_BREAK_MS)));
  const count = rounds.length;
  return count === 1 ? msg(str`1 round, up to ${time}`) : msg(str`${count} rounds, up to ${time}`);
}

export function roundRow(round: Round, index: number, end: TemplateResult): unknown {
  return gameRow(round, msg(str`Round ${index + 1}`), end);
}
