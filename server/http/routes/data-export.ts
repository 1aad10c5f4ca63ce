import type { Identity } from '../../store/players/players.ts';
import type { Store } from '../../store/store.ts';

const MATCHES_AT_ONCE = 100;

/** One JSON document in pieces, because a player's replays together may not fit in memory. */
export async function* exportOf(
  store: Store,
  { player, hasAccount, createdAt }: Identity,
  today: string,
): AsyncGenerator<string> {
  const head = JSON.stringify({
    format: 1,
    player,
    hasAccount,
    joinedAt: new Date(createdAt).toISOString(),
    puzzles: await store.savedPuzzles(player.id),
    saves: await store.namedSaves(player.id),
    unfinished: await store.savedGames(player.id),
  });
  yield `${head.slice(0, -1)},"matches":[`;

  // A match that ends meanwhile shifts the pages, and one would then come twice.
  const written = new Set<string>();
  for (let offset = 0; ; offset += MATCHES_AT_ONCE) {
    const matches = await store.matchesOf(player.id, { limit: MATCHES_AT_ONCE, offset }, today);
    if (matches.length === 0) break;
    for (const match of matches.filter(({ id }) => !written.has(id))) {
      const file = match.replay === 'kept' ? await store.replay(match.id) : undefined;
      const separator = written.size > 0 ? ',' : '';
      written.add(match.id);
      yield `${separator}\n${JSON.stringify(match).slice(0, -1)},"replayFile":${file ?? 'null'}}`;
    }
  }
  yield '\n]}\n';
}
