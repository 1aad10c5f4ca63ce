import { findMode } from '../../../shared/match/mode.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { RecordedRun } from '../../store/matches/ghost-runs.ts';
import type { Creator, Format, FormatNeeds, RoomOpener } from './format.ts';
import { challengeFormat } from './standard.ts';

/** One player's run in a stored match. */
interface RunId {
  matchId: string;
  playerId: string;
}

type RunNeeds = Omit<FormatNeeds, 'puzzles'>;

const noGhost = (): Refusal =>
  new Refusal('no_ghost', 'A ghost needs a ranked time whose replay is still kept');

/** One player against a recorded run, on that run's own deal and under its rules. */
export function ghostRace({ matchId, playerId }: RunId): Format {
  return {
    ...challengeFormat('ghost'),
    record: { kind: 'ghost', matchId, playerId },
    async deal(_, needs) {
      const { seed, puzzle, ghost, rulesVersion } = await findRun(needs, { matchId, playerId });
      return { seed, puzzle, ghost, rulesVersion };
    },
  };
}

export async function openGhostRace(
  needs: RunNeeds & { hall: RoomOpener },
  creator: Creator,
  runId: RunId,
): Promise<{ code: string }> {
  const [{ store }, ids] = [needs, [runId.playerId]];
  if ((await store.hiddenFrom(ids, creator.player.id)).length > 0) throw noGhost();
  const { game, mode, options, player } = await findRun(needs, runId);
  const ghost = { ...player, name: (await store.namesOf(ids, creator.player.id))[runId.playerId] };
  const opening = { format: ghostRace(runId), opponents: [ghost] };
  return needs.hall.create(creator, { game, mode, options }, opening);
}

async function findRun(
  { store, modes, wallClock }: RunNeeds,
  { matchId, playerId }: RunId,
): Promise<RecordedRun> {
  const run = await store.recordedRun(matchId, playerId);
  if (!run || findMode(modes, run).rules.scoring !== 'time') throw noGhost();
  if (run.daily && run.daily >= wallClock.today()) {
    throw new Refusal('replay_secret', "A daily's runs are secret until its day is over");
  }
  return run;
}
