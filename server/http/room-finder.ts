import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { CODE_LENGTH, parseRoomCode } from '../../shared/protocol/room-code.ts';
import type { RoomHandle } from '../rooms/room-handle.ts';
import type { App, Context } from './context.ts';
import { missCounter } from './guards.ts';

/** At this rate one address needs months to hit on any of 1,000 open rooms. */
const MISSES = 100;
const WINDOW_MINUTES = 10;

export type FindRoom = (
  request: FastifyRequest,
  typedCode: string,
  playerId: string,
) => Promise<RoomHandle>;

export function requireCode(text: string): string {
  const code = parseRoomCode(text);
  if (code) return code;
  throw new Refusal(
    'bad_code',
    `A room code is ${CODE_LENGTH} letters and digits, without 0, O, 1, I or L`,
  );
}

/** An address that has missed too often gets one answer for hits and misses, except in its own rooms. */
export function roomFinder(app: App, { settings, hall }: Context): FindRoom {
  const hasMissedTooOften = missCounter(app, settings, {
    kind: 'code',
    max: MISSES,
    minutes: WINDOW_MINUTES,
  });

  return async (request, typedCode, playerId) => {
    const code = requireCode(typedCode);
    const room = await hall.reach(code);
    const isGuessing = await hasMissedTooOften(request, room === undefined);
    if (isGuessing && !(await room?.ask('isMember', playerId))) {
      const limit = `${MISSES} unknown room codes in ${WINDOW_MINUTES} minutes`;
      throw new Refusal('rate_limited', `One address may try ${limit}`);
    }
    if (!room) throw new Refusal('no_room', `There is no room ${code}`);
    return room;
  };
}
