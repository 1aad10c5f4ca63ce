import type { Store } from '../store/store.ts';
import { hashToken, newToken } from '../tokens.ts';

const LINK_MS = 60 * 60_000;

/** Gives the secret of the link that makes the first admin, while there is none. */
export async function offerFirstAdmin(store: Store, nowMs: number): Promise<string | undefined> {
  if (await store.hasAdmin()) return undefined;
  const secret = newToken();
  const link = { hash: hashToken(secret), playerId: null, untilMs: nowMs + LINK_MS };
  await store.addAccessLink(link, nowMs);
  return secret;
}
