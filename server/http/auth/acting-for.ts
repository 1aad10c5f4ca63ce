import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Player } from '../../../shared/match/log.ts';
import { PLAYER_HEADER } from '../../../shared/protocol/pages.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';

// All of a browser's tabs share one cookie, so a tab can show one player and send another's token.
// A request may therefore name the player whom it means to act for.

/** For a socket and a download link, on which a browser cannot set a header. */
export const actingForSchema = z.object({ as: z.optional(z.string()) });

export function namedPlayerId({ headers, query }: FastifyRequest): string | undefined {
  return headers[PLAYER_HEADER]?.toString() ?? actingForSchema.safeParse(query).data?.as;
}

/** `owner` is whom the request's token belongs to, if anyone. */
export function requireNamedPlayer(request: FastifyRequest, owner: Player | undefined): void {
  const named = namedPlayerId(request);
  if (named === undefined || named === owner?.id) return;
  throw owner
    ? new Refusal('wrong_player', 'This request names one player and has the token of another')
    : new Refusal('unauthorized', 'The player whom this request names has been signed out');
}
