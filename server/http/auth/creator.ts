import type { FastifyRequest } from 'fastify';
import type { Creator } from '../../rooms/formats/format.ts';
import type { Context } from '../context.ts';
import { addressOf } from '../route-costs.ts';
import { requireUnbanned } from './identity.ts';

/** The player who asks for a room, and the address that pays for it. */
export async function requireCreator(
  request: FastifyRequest,
  { store, settings }: Context,
): Promise<Creator> {
  const { player, membership } = await requireUnbanned(request, store);
  const venue = membership.listedIn ? { listedMemberId: player.id } : undefined;
  return { player, address: addressOf(request, settings), venue };
}
