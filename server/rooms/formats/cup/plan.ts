import type { Mode } from '../../../../shared/match/mode.ts';
import type { CupPlan, Round } from '../../../../shared/protocol/cups.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import { newId } from '../../../random-ids.ts';
import { parseMatchConfig, settingsOf } from '../../match-config.ts';
import type { Creator, RoomOpener } from '../format.ts';
import { cupFormat } from './cup.ts';
import type { CupSheet } from './sheet.ts';
import { withTeamsDealt } from './teams.ts';

interface Planning {
  modes: Mode[];
  /** How many want a seat. */
  people: number;
  /** The room's last cup. Its bots stay, and so do its teams if there are as many. */
  earlier?: CupSheet;
}

/** The sheet of a cup that is yet to start. Throws a `Refusal` that names the round at fault. */
export function planCup(plan: CupPlan, planning: Planning): CupSheet {
  const { earlier } = planning;
  const sheet: CupSheet = {
    kind: 'cup',
    id: earlier?.stage === 'setup' ? earlier.id : newId(),
    rounds: plan.rounds.map((round, index) => {
      try {
        return checkRound(round, planning);
      } catch (error) {
        if (error instanceof Refusal) error.message = `Round ${index + 1}: ${error.message}`;
        throw error;
      }
    }),
    teams: plan.teams ?? 0,
    stage: 'setup',
    held: false,
    played: [],
    entrants: earlier?.entrants.map((entrant) => ({ ...entrant, points: [] })) ?? [],
  };
  return sheet.teams === earlier?.teams ? sheet : withTeamsDealt(sheet, {});
}

function checkRound(round: Round, { modes, people }: Planning): Round {
  const config = parseMatchConfig(modes, round);
  const { seed, puzzle } = config.options;
  if ((seed ?? puzzle) !== undefined)
    throw new Refusal('bad_options', 'A round takes no chosen seed or puzzle');
  const { max } = config.mode.rules.seats;
  if (max < people)
    throw new Refusal('room_full', `That mode seats ${max}, and ${people} are here`);
  if (config.mode.rules.isCooperative)
    throw new Refusal('bad_options', 'A round needs a winner, and co-op has none');
  const seconds = Math.min(round.seconds, config.mode.lengthSeconds?.(config.options) ?? Infinity);
  return { ...settingsOf(config), seconds };
}

export function openCup(
  { hall, modes }: { hall: RoomOpener; modes: Mode[] },
  creator: Creator,
  plan: CupPlan,
): ReturnType<RoomOpener['create']> {
  const sheet = planCup(plan, { modes, people: 1 });
  return hall.create(creator, sheet.rounds[0], { format: cupFormat(sheet) });
}
