import { FairQueue, type Asker } from '../../limits/fair-queue.ts';
import type { Store } from '../../store/store.ts';

const PIECE_CHARACTERS = 256 * 1024;

/** One piece is read at a time, so that downloads leave the database to everything else. */
export const downloadReads = new FairQueue(1);

/** A stored replay, read only as fast as it is sent. */
export async function* replayPieces(
  store: Pick<Store, 'replayPiece'>,
  matchId: string,
  asker: Asker,
): AsyncGenerator<string> {
  let length: number | undefined;
  for (let from = 0; from < (length ?? 1); from += PIECE_CHARACTERS) {
    const piece = await downloadReads.run(asker, () =>
      store.replayPiece(matchId, from, PIECE_CHARACTERS),
    );
    // Deleting a player rewrites or removes their replays.
    if (!piece || piece.length !== (length ??= piece.length))
      throw new Error('The replay changed while it was being sent');
    yield piece.text;
  }
}
