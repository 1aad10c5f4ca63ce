import type { Standing } from '../../../shared/match/placing.ts';
import './challenge-card.ts';
import './rank-card.ts';
import './rating-card.ts';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { ResultMessage } from '../../../shared/protocol/server-messages.ts';
import type { Unranked } from '../../../shared/ranking/ranked-or-unranked.ts';
import {
  leaderboardFor,
  leaderboardIdFor,
  dailyLeaderboardId,
  medalsAt,
  ratingLeaderboardId,
} from '../../../shared/ranking/leaderboards.ts';
import { medalStanding } from '../../leaderboards/medals.ts';
import { shareChallenge } from '../../replay/share-challenge.ts';
import type { RoomContext } from '../room-context.ts';
import { ratingStatus } from './rating-status.ts';

const UNRANKED: Record<Exclude<Unranked, 'bot'>, () => string> &
  Partial<Record<string, () => string>> = {
  ghost: () => msg('Unranked, because you raced a ghost on its seed.'),
  challenge: () => msg('Unranked, because you played a challenge on its seed.'),
  practice: () => msg('Practice: only your first attempt of the day is ranked.'),
  no_rivals: () => msg('Unrated, because a rating needs another person to play against.'),
  help: () => msg('Unranked, because you took help.'),
  help_allowed: () => msg('Unranked, because this room allows help.'),
  chosen_seed: () => msg('Unranked, because the seed was chosen.'),
  no_board: () => msg('Unranked, because these options have no leaderboard.'),
  unfinished: () => msg('Unranked, because a time needs a finish.'),
  pauses: () => msg('Unranked, because you paused more than five times.'),
  absent: () => msg('Unrated, because you took no part in the match.'),
  saved: () => msg('Unranked, because you saved a copy of this game.'),
  loaded_save: () => msg('Unranked, because it was loaded from a save.'),
  error: () => msg('Unranked, because the game ran into an error.'),
};

/** The board for scores that a match belongs to, whether or not the player's run counted on it. */
function scoreLeaderboardOf(
  { connection, mode, rules, room }: RoomContext,
  own: Standing,
): string | undefined {
  if (room.challenge === 'daily') return dailyLeaderboardId(mode);
  if (own.board)
    return own.board === leaderboardIdFor(own.player, ratingLeaderboardId(mode))
      ? undefined
      : own.board;
  const options = connection.replica?.match.options;
  return options && leaderboardFor(mode, options, rules.version)?.id;
}

function medalLine(
  { connection, mode, rules, room }: RoomContext,
  { board, score }: Standing,
): unknown {
  const medals = medalsAt(mode, connection.match?.options ?? room.options, rules.version);
  return board && score !== null && medals ? medalStanding(medals, rules.scoring, score) : nothing;
}

function rankCard(context: RoomContext, matchId: string, own: Standing): unknown {
  const { mode, rules, module, room } = context;
  const board = scoreLeaderboardOf(context, own);
  const unranked = own.unranked
    ? (module.unranked?.()[own.unranked] ?? UNRANKED[own.unranked]?.() ?? '')
    : '';
  if (room.run)
    return html`<gh-challenge-card
      .run=${room.run}
      .matchId=${matchId}
      .unranked=${unranked}
    ></gh-challenge-card>`;
  if (!board) {
    const couldRank = mode.leaderboards.length > 0 || mode.isRated;
    return couldRank && unranked ? html`<p class="card muted">${unranked}</p>` : nothing;
  }
  return html`<gh-rank-card
    .medal=${medalLine(context, own)}
    .onChallenge=${own.board && own.score && !room.challenge ? () => shareChallenge(matchId, own.player.id) : undefined}
    .board=${board}
    .date=${room.match?.daily}
    .matchId=${matchId}
    .scoring=${rules.scoring}
    .unranked=${unranked}
  ></gh-rank-card>`;
}

/** What a match did for a player: their rank, their rating and their streak. */
export function resultCards(
  context: RoomContext,
  { matchId, standings }: ResultMessage,
  own: Standing,
): TemplateResult {
  const status = ratingStatus(context.mode, standings, own);
  if (status === 'rivals_absent') {
    return html`<p class="card muted">${msg('Unrated, because no rival took part.')}</p>
      ${own.unranked === 'no_rivals' ? nothing : rankCard(context, matchId, own)}`;
  }
  return html`${status === 'rated' ? html`<gh-rating-card .matchId=${matchId} .playerId=${own.player.id}></gh-rating-card>` : nothing}
  ${rankCard(context, matchId, own)}`;
}
