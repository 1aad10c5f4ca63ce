import type { Mode } from '../../../../shared/match/mode.ts';
import type { CupPlan } from '../../../../shared/protocol/cups.ts';
import type { Store } from '../../../store/store.ts';
import { isPerson } from '../../people/roster.ts';
import type { RoomState } from '../../room-state.ts';
import { cupFormat } from './cup.ts';
import { planCup } from './plan.ts';
import { withPlayers } from './sheet.ts';

export interface CupNeeds {
  modes: Mode[];
  store: Pick<Store, 'meanRatings'>;
}

export function setUpCup(
  room: RoomState,
  plan: CupPlan,
  needs: CupNeeds,
): Promise<void> | undefined {
  const { roster, next } = room;
  const earlier = next.format.cup?.sheet;
  const people = roster.contenders.filter(isPerson).length;
  const planned = planCup(plan, { modes: needs.modes, people, earlier });
  const players = roster.contenders.map(({ player }) => player);
  next.changeFormat(cupFormat(withPlayers(planned, players)));
  return planned.teams > 0 && planned.teams !== earlier?.teams ? dealTeams(room, needs) : undefined;
}

export async function dealTeams({ next }: RoomState, { store }: CupNeeds): Promise<void> {
  const teams = (): string =>
    JSON.stringify(next.format.cup?.sheet.entrants.map(({ id, team }) => [id, team]));
  const [before, sheet] = [teams(), next.format.cup?.sheet];
  const ratings = await store.meanRatings(sheet?.entrants.map(({ id }) => id) ?? []);
  // Whatever the host has done to the teams meanwhile stands.
  if (teams() === before) next.tellFormat({ type: 'dealTeams', ratings });
}
