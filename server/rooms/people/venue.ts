import * as z from 'zod/mini';
import { isMember, isStaff } from '../../../shared/protocol/club-roles.ts';
import type { Obstacle } from '../../../shared/protocol/refusal.ts';
import type { RoomAction } from '../../../shared/protocol/room-actions.ts';
import type { Peer } from '../peer.ts';

/** A room without one is open to all. */
export const venueRecordSchema = z.union([
  z.object({ clubId: z.string() }),
  z.object({ listedMemberId: z.string() }),
]);
export type VenueRecord = z.infer<typeof venueRecordSchema>;

/** Whose ground a room is on. Unlike its format and its policy, this never changes. */
export interface Venue {
  readonly record?: VenueRecord;
  readonly clubId?: string;
  readonly forbids: Partial<Record<RoomAction, Obstacle>>;
  readonly canBeListed: boolean;
  obstacleFor(playerId: string, peer: Peer): Obstacle | undefined;
  /** Where it has staff, only they can be host, and no host can keep them out. */
  isStaff?: (peer: Peer) => boolean;
}

const ONLY_IN_CLUB: Obstacle = {
  code: 'listed_member',
  message: "A club's listed member plays only alone or in that club's room",
};

const OPEN: Venue = {
  forbids: {},
  canBeListed: true,
  obstacleFor: (_, { membership }) => (membership?.listedIn ? ONLY_IN_CLUB : undefined),
};

export function venueOf(record: VenueRecord | undefined): Venue {
  if (!record) return OPEN;
  const common = { record, canBeListed: false };
  if ('listedMemberId' in record) {
    const locked = { code: 'locked', message: 'This room is for one player' } as const;
    return {
      ...common,
      forbids: { invite: ONLY_IN_CLUB, policy: ONLY_IN_CLUB },
      obstacleFor: (playerId) => (playerId === record.listedMemberId ? undefined : locked),
    };
  }
  const { clubId } = record;
  const outside = { code: 'not_member', message: "This room is for a club's members" } as const;
  return {
    ...common,
    clubId,
    forbids: {},
    obstacleFor: (_, { membership }) => (isMember(membership?.roles[clubId]) ? undefined : outside),
    isStaff: ({ membership }) => isStaff(membership?.roles[clubId]),
  };
}
