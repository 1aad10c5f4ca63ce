import { msg } from '@lit/localize';
import type { Club, CodeSlip, Role, Season } from '../../shared/protocol/api/clubs.ts';
import type { OpenSession } from '../net/session.ts';

/** What a club's page hands to its parts. */
export interface ClubContext {
  club: Club;
  season: Season;
  session: OpenSession;
  isOwner: boolean;
  /** Asks the server for a change, says so if that fails, and then shows how things stand. */
  act: (change: () => Promise<unknown>) => void;
  refresh: () => Promise<void>;
  showCodes: (slips: CodeSlip[]) => void;
}

export function roleName(role: Role): string {
  const names = {
    owner: msg('Owner'),
    helper: msg('Helper'),
    member: msg('Member'),
    applicant: msg('Waiting for approval'),
  };
  return names[role];
}
