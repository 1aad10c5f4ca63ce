import { FairQueue, type Asker } from '../../limits/fair-queue.ts';
import type { TextPiece } from '../../store/db/text-pieces.ts';

const PIECE_CHARACTERS = 256 * 1024;

/** One piece is read at a time, so that downloads leave the database to everything else. */
const reads = new FairQueue(1);

/** A stored replay or save, read only as fast as it is sent. */
export async function* inPieces(
  read: (from: number, count: number) => Promise<TextPiece | undefined>,
  asker: Asker,
): AsyncGenerator<string> {
  let length: number | undefined;
  for (let from = 0; from < (length ?? 1); from += PIECE_CHARACTERS) {
    const piece = await reads.run(asker, () => read(from, PIECE_CHARACTERS));
    // Deleting a player rewrites or removes their replays.
    if (!piece || piece.length !== (length ??= piece.length))
      throw new Error('The text changed while it was being sent');
    yield piece.text;
  }
}
