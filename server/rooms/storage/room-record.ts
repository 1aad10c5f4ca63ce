import * as z from 'zod/mini';
import { playerSchema } from '../../../shared/match/log.ts';
import { matchConfigShape } from '../../../shared/protocol/match-config.ts';
import { timelineSchema } from '../../../shared/protocol/timeline.ts';
import { challengeSchema, settingsOf } from '../match-config.ts';
import { policyRecordSchema } from '../policy.ts';
import type { Room } from '../room.ts';
import type { Member } from '../roster.ts';
import { tallyRecordSchema } from '../tally.ts';

/** A room as it is stored. Fields that are added must be optional, so that old rows still open. */
export const roomRecordSchema = z.object({
  code: z.string(),
  ...matchConfigShape,
  challenge: z.optional(challengeSchema),
  host: z.nullable(playerSchema),
  seats: z.array(playerSchema),
  /** The ids of those who are ready, and of those who have left a seat in the match under way. */
  ready: z.array(z.string()),
  vacated: z.array(z.string()),
  startsByItself: z.boolean(),
  /** The match under way, or the last one. */
  matchId: z.nullable(z.string()),
  /** Null unless a match is under way. */
  timeline: z.nullable(timelineSchema),
  /** The day whose challenge the match under way is. */
  daily: z.optional(z.string()),
  /** It holds a lone player's unfinished match, and stays out of memory until they return. */
  parked: z.boolean(),
  policy: policyRecordSchema,
  tally: tallyRecordSchema,
});
export type RoomRecord = z.infer<typeof roomRecordSchema>;

export function recordOf(room: Room): RoomRecord {
  const { roster, lineup } = room;
  const { live, result } = room.stage;
  const matchId = live?.match.header.id ?? result?.matchId;
  return {
    code: room.code,
    ...settingsOf(lineup),
    challenge: lineup.challenge,
    host: roster.host?.player ?? null,
    seats: roster.seats.map((member) => member.player),
    ready: idsOf(roster.seats.filter(({ ready }) => ready)),
    vacated: idsOf(roster.seats.filter(({ wantsSeat }) => !wantsSeat)),
    startsByItself: room.startsByItself,
    matchId: matchId ?? null,
    timeline: live && !live.isOver ? live.timeline : null,
    daily: room.stage.current?.match.header.daily,
    parked: false,
    policy: room.policy.record,
    tally: room.tally.record,
  };
}

function idsOf(members: Member[]): string[] {
  return members.map(({ player }) => player.id);
}
