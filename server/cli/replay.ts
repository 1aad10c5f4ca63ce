import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MODES } from '../../shared/games/registry.ts';
import { findMode } from '../../shared/match/mode.ts';
import { parseReplayJson, verifyReplay } from '../../shared/match/replay.ts';
import { MAX_REPLAY_BYTES } from '../../shared/protocol/limits.ts';
import { standingsOf } from '../../shared/ranking/ranked-or-unranked.ts';
import { explained } from './explained.ts';

export async function verifyReplayFile(path: string): Promise<void> {
  const match = await explained(path, async () => {
    // A pipe has no size to ask for, so this reads up to one byte too many.
    const bytes = await buffer(createReadStream(path, { end: MAX_REPLAY_BYTES }));
    if (bytes.length > MAX_REPLAY_BYTES) {
      throw new Error(`A replay may have at most ${MAX_REPLAY_BYTES / 1024 / 1024} MiB`);
    }
    return verifyReplay(MODES, parseReplayJson(new TextDecoder().decode(bytes)));
  });
  const unit = match.rules.scoring === 'time' ? 'ms' : match.rules.scoring;
  // The file's word on where a score counted cannot be checked, so this says where it would today.
  const standings = standingsOf(findMode(MODES, match.header), match);
  for (const { place, player, score, board, unranked } of standings) {
    const result = score === null ? 'no finish' : `${score} ${unit}`;
    // Quoted, so that a name cannot pass for a column or for a terminal's control sequence.
    const name = JSON.stringify(player.name);
    console.log([place, name, result, board ?? `unranked: ${unranked}`].join('\t'));
  }
}
