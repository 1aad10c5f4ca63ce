import { findMode, type Mode } from '../../../shared/match/mode.ts';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { StoredSummary } from '../../store/matches/matches.ts';

export function summaryOf(match: StoredSummary, modes: Mode[]): MatchSummary {
  return { ...match, scoring: findMode(modes, match).rules.scoring };
}
