import { findGame } from '../../../shared/match/mode.ts';
import type { Game } from '../../../shared/match/rules.ts';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { StoredSummary } from '../../store/matches/matches.ts';

export function summaryOf(match: StoredSummary, games: Game[]): MatchSummary {
  return { ...match, scoring: findGame(games, match.game, match.mode).scoring };
}
