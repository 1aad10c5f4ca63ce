import { readFile, stat } from 'node:fs/promises';
import { GAMES } from '../../shared/games/registry.ts';
import { parseReplayJson, verifyReplay } from '../../shared/match/replay.ts';
import { standingsOf } from '../../shared/match/standings.ts';
import { MAX_REPLAY_BYTES } from '../../shared/protocol/limits.ts';
import { explained } from './explained.ts';

export async function verifyReplayFile(path: string): Promise<void> {
  const match = await explained(path, async () => {
    if ((await stat(path)).size > MAX_REPLAY_BYTES) {
      throw new Error(`A replay may have at most ${MAX_REPLAY_BYTES / 1024 / 1024} MiB`);
    }
    return verifyReplay(GAMES, parseReplayJson(new TextDecoder().decode(await readFile(path))));
  });
  const unit = match.game.scoring === 'time' ? 'ms' : match.game.scoring;
  for (const { place, player, score, board, unranked } of standingsOf(match)) {
    const result = score === null ? 'no finish' : `${score} ${unit}`;
    // Quoted, so that a name cannot pass for a column or for a terminal's control sequence.
    const name = JSON.stringify(player.name);
    console.log([place, name, result, board ?? `unranked: ${unranked}`].join('\t'));
  }
}
