import type { FastifyRequest } from 'fastify';
import type { Creator } from '../../rooms/formats/format.ts';
import type { Context } from '../context.ts';
import { addressOf } from '../route-costs.ts';
import { requirePlayer } from './identity.ts';

/** The player who asks for a room, and the address that pays for it. */
export async function requireCreator(
  request: FastifyRequest,
  { store, settings }: Context,
): Promise<Creator> {
  return { player: await requirePlayer(request, store), address: addressOf(request, settings) };
}
