import { findMode } from '../../../shared/match/mode.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { RecordedRun, RunId } from '../../store/matches/ghost-runs.ts';
import type { Creator, Format, FormatNeeds, RoomOpener } from './format.ts';
import type { RunRecord } from './record.ts';
import { challengeFormat } from './standard.ts';

type RunNeeds = Omit<FormatNeeds, 'puzzles'> & { hall: RoomOpener };

const noGhost = (): Refusal =>
  new Refusal('no_ghost', 'A ghost needs a ranked time whose replay is still kept');

/**
 * One player against a recorded run, on that run's own deal and under its rules. A time is raced as
 * a ghost; points are only a score to beat on the same seed.
 */
export function againstRun(record: RunRecord): Format {
  const [format, run] = [
    challengeFormat(record.kind),
    { matchId: record.matchId, playerId: record.playerId },
  ];
  return {
    ...format,
    record,
    status: { ...format.status, run },
    async deal({ playerId }, needs) {
      const { seed, puzzle, ghost, rulesVersion } = await findRun(needs, run);
      const isFirst = await needs.store.claimAttempt(run, playerId);
      return {
        seed,
        puzzle,
        rulesVersion,
        ...(record.kind === 'ghost' ? { ghost } : { challenge: run }),
        ...(!isFirst && { practice: true }),
      };
    },
  };
}

/** `kinds` are those that the caller will take. */
export async function openAgainstRun(
  needs: RunNeeds,
  creator: Creator,
  runId: RunId,
  kinds: RunRecord['kind'][] = ['ghost'],
): Promise<{ code: string }> {
  const [{ store, modes, hall }, ids] = [needs, [runId.playerId]];
  if ((await store.hiddenFrom(ids, creator.player.id)).length > 0) throw noGhost();
  const { game, mode, options, player } = await findRun(needs, runId);
  const kind = findMode(modes, { game, mode }).rules.scoring === 'time' ? 'ghost' : 'seed';
  if (!kinds.includes(kind)) throw noGhost();
  const ghost = { ...player, name: (await store.namesOf(ids, creator.player.id))[runId.playerId] };
  const opening = {
    format: againstRun({ ...runId, kind }),
    opponents: kind === 'ghost' ? [ghost] : [],
  };
  return hall.create(creator, { game, mode, options }, opening);
}

async function findRun(
  { store, wallClock }: Omit<RunNeeds, 'hall'>,
  { matchId, playerId }: RunId,
): Promise<RecordedRun> {
  const run = await store.recordedRun(matchId, playerId);
  if (!run) throw noGhost();
  if (run.daily && run.daily >= wallClock.today()) {
    throw new Refusal('replay_secret', "A daily's runs are secret until its day is over");
  }
  return run;
}
