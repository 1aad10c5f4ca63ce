import { MODES } from '../../shared/games/registry.ts';
import { replaySchema, verifyReplay } from '../../shared/match/replay.ts';
import type { StoredReplay } from '../store/players/moderation.ts';
import type { Store } from '../store/store.ts';

/** Prints a line for each match that fails. */
export async function verifyStored(store: Store): Promise<void> {
  let [checked, failed] = [0, 0];
  for (let next = await store.replayAfter(''); next; next = await store.replayAfter(next.matchId)) {
    checked++;
    try {
      verify(next);
    } catch (error) {
      failed++;
      console.log(
        `${next.matchId}\t${JSON.stringify(error instanceof Error ? error.message : error)}`,
      );
    }
  }
  if (failed > 0) throw new Error(`${failed} of ${checked} stored replays do not verify`);
  console.error(`All ${checked} stored replays give their stored results`);
}

function verify({ replay, results }: StoredReplay): void {
  const file: unknown = JSON.parse(replay);
  verifyReplay(MODES, file);
  const { standings } = replaySchema.parse(file);
  for (const { seat, player_id, place, score, board } of results) {
    const standing = standings.find((candidate) => candidate.seat === seat);
    const stored = JSON.stringify([player_id, place, score, board]);
    const found = JSON.stringify([
      standing?.player.id,
      standing?.place,
      standing?.score,
      standing?.board,
    ]);
    if (stored !== found)
      throw new Error(`Seat ${seat} is stored as ${stored}, but its replay has ${found}`);
  }
}
