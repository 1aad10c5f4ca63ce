import { readFile, stat } from 'node:fs/promises';
import { MODES } from '../../shared/games/registry.ts';
import { findMode } from '../../shared/match/mode.ts';
import { parseReplayJson, verifyReplay } from '../../shared/match/replay.ts';
import { MAX_REPLAY_BYTES } from '../../shared/protocol/limits.ts';
import { standingsOf } from '../../shared/ranking/eligibility.ts';
import { explained } from './explained.ts';

export async function verifyReplayFile(path: string): Promise<void> {
  const match = await explained(path, async () => {
    if ((await stat(path)).size > MAX_REPLAY_BYTES) {
      throw new Error(`A replay may have at most ${MAX_REPLAY_BYTES / 1024 / 1024} MiB`);
    }
    return verifyReplay(MODES, parseReplayJson(new TextDecoder().decode(await readFile(path))));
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
