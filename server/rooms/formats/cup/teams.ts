import { Refusal } from '../../../../shared/protocol/refusal.ts';
import type { CupSheet } from './sheet.ts';

/** A newcomer's. */
const USUAL_RATING = 1000;

/** The teams pick in turn, best player first, and the order of picking turns round each time. */
export function withTeamsDealt(
  sheet: CupSheet,
  ratings: Partial<Record<string, number>>,
): CupSheet {
  const { teams } = sheet;
  const ratingOf = ({ id }: { id: string }): number => ratings[id] ?? USUAL_RATING;
  const bestFirst = sheet.entrants.toSorted((a, b) => ratingOf(b) - ratingOf(a));
  const entrants = sheet.entrants.map((entrant) => {
    const turn = bestFirst.indexOf(entrant) % (2 * teams);
    return { ...entrant, team: teams > 0 ? Math.min(turn, 2 * teams - 1 - turn) : undefined };
  });
  return { ...sheet, entrants };
}

/** What the player has scored for their old team stays with it. */
export function withPlayerInTeam(sheet: CupSheet, playerId: string, team: number): CupSheet {
  if (team >= sheet.teams)
    throw new Refusal('bad_message', `team: Expected 0 to ${sheet.teams - 1}`);
  if (!sheet.entrants.some(({ id }) => id === playerId))
    throw new Refusal('not_found', 'Nobody in the cup has that id');
  const entrants = sheet.entrants.map((entrant) =>
    entrant.id === playerId ? { ...entrant, team } : entrant,
  );
  return { ...sheet, entrants };
}
