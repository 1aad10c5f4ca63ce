import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Role } from '../../../../shared/protocol/api/clubs.ts';
import { isMember } from '../../../../shared/protocol/club-roles.ts';
import {
  MAX_CLUB_APPLICANTS,
  MAX_CLUB_MEMBERS,
  MAX_CLUBS_JOINED,
  MAX_CLUBS_OWNED,
} from '../../../../shared/protocol/limits.ts';
import { Refusal } from '../../../../shared/protocol/refusal.ts';
import type { ClubObstacle } from '../../../store/clubs/members.ts';
import { identityOf, requireUnbanned } from '../../auth/identity.ts';
import type { Context } from '../../context.ts';
import { idSchema } from '../schemas.ts';

type ClubRequest = FastifyRequest<{ Params: { id: string } }>;

const MESSAGES: Record<NonNullable<ClubObstacle>, string> = {
  no_club: 'There is no such club, or you are not in it',
  not_found: 'The club has no such member',
  club_closed: 'This club takes no newcomers',
  club_full: `A club has at most ${MAX_CLUB_MEMBERS} members and ${MAX_CLUB_APPLICANTS} applicants`,
  too_many_clubs: `A player may own ${MAX_CLUBS_OWNED} clubs, and join ${MAX_CLUBS_JOINED}`,
  needs_account: "A club's owner needs an account; set a password first",
  is_owner: 'The owner must hand the club on, or delete it',
  name_in_club: 'Another listed member has that name',
};

export function refusalOf(obstacle: NonNullable<ClubObstacle>): Refusal {
  return new Refusal(obstacle, MESSAGES[obstacle]);
}

export function refuseIf(obstacle: ClubObstacle): void {
  if (obstacle) throw refusalOf(obstacle);
}

export function requireClubsOn({ settings }: Context): void {
  if (!settings.CLUBS) throw new Refusal('clubs_off', 'This server has no clubs');
}

/** To anyone outside it, a club is not there. */
async function requireRole(
  request: FastifyRequest,
  context: Context,
  clubId: string,
): Promise<Role> {
  requireClubsOn(context);
  const identity = await identityOf(request, context.store);
  const role = identity?.membership.roles[clubId];
  if (!role || !isMember(role)) throw refusalOf('no_club');
  return role;
}

export function requireMember(request: ClubRequest, context: Context): Promise<Role> {
  return requireRole(request, context, request.params.id);
}

export async function requireOwner(request: ClubRequest, context: Context): Promise<void> {
  await requireUnbanned(request, context.store);
  if ((await requireMember(request, context)) !== 'owner')
    throw new Refusal('not_owner', "Only the club's owner can do that");
}

/** In the query of a leaderboard. */
export const amongMembers = { club: z.optional(idSchema) };

/** The club among whose members a leaderboard is wanted, if any. */
export async function requireScope(
  request: FastifyRequest<{ Querystring: { club?: string } }>,
  context: Context,
): Promise<string | undefined> {
  const { club } = request.query;
  if (club !== undefined) await requireRole(request, context, club);
  return club;
}
