import { findMode, type Mode } from '../../../shared/match/mode.ts';
import type { MatchSummary } from '../../../shared/protocol/http/matches.ts';
import type { StoredSummary } from '../../store/matches/matches.ts';

export function summaryOf({ rankedIds, ...match }: StoredSummary, modes: Mode[]): MatchSummary {
  const { scoring, isCooperative } = findMode(modes, match).rules;
  const hasGhosts = scoring === 'time' && match.replay === 'kept';
  return {
    ...match,
    scoring,
    ...(isCooperative && { isCooperative }),
    ghosts: hasGhosts ? rankedIds : [],
  };
}
