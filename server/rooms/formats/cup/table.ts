import type { Cup } from '../../../../shared/protocol/cups.ts';
import { range } from '../../../../shared/range.ts';
import { tableOf } from '../../../../shared/ranking/points.ts';
import type { NameTags } from '../../people/name-tags.ts';
import type { CupSheet } from './sheet.ts';

/** The one account of a cup that its room, its page and its CSV all show. */
export function describeCup(sheet: CupSheet, names: NameTags): Cup {
  const { id, rounds, played, entrants, teams, current, stage } = sheet;
  return {
    id,
    round: played.length + Number(current !== undefined),
    rounds: rounds.length,
    finished: stage === 'finished',
    schedule: rounds.map((round, index) => ({ ...round, matchId: played.at(index)?.matchId })),
    table: tableOf(
      entrants.map((entrant) => ({
        player: names.shown(entrant.id),
        badge: names.badgeOf(entrant.id),
        points: entrant.points.map((points) => points ?? 0),
        team: entrant.team,
      })),
    ),
    teams: tableOf(
      range(teams).map((team) => ({
        team,
        points: played.map(({ teamPoints }) => teamPoints[team]),
      })),
    ),
  };
}
