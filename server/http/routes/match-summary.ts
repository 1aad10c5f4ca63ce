import { findMode, type Mode } from '../../../shared/match/mode.ts';
import type { MatchSummary } from '../../../shared/protocol/api/matches.ts';
import type { StoredSummary } from '../../store/matches/matches.ts';

export function summaryOf({ rankedIds, ...match }: StoredSummary, modes: Mode[]): MatchSummary {
  const { scoring, isCooperative } = findMode(modes, match).rules;
  const challengers = match.replay === 'kept' ? rankedIds : [];
  return {
    ...match,
    scoring,
    ...(isCooperative && { isCooperative }),
    ghosts: scoring === 'time' ? challengers : [],
    challengers,
  };
}
