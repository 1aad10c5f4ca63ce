/** A path with the values that are given as its query. */
export function withQuery(path: string, values: Record<string, string | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, value);
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

export function replayPath(matchId: string, playerId?: string): string {
  return withQuery(`replays/${matchId}`, { player: playerId });
}
