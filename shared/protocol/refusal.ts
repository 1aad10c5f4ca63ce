import type * as z from 'zod/mini';

export type ErrorCode =
  | 'bad_request'
  | 'bad_message'
  | 'bad_input'
  | 'bad_options'
  | 'bad_name'
  | 'bad_code'
  | 'bad_replay'
  | 'bad_setting'
  | 'bad_save'
  | 'bad_save_name'
  | 'bad_password'
  | 'bad_roster'
  | 'wrong_password'
  | 'wrong_code'
  | 'too_many_attempts'
  | 'banned'
  | 'name_reserved'
  | 'replay_secret'
  | 'replay_expired'
  | 'no_ghost'
  | 'fixed_room'
  | 'name_taken'
  | 'library_full'
  | 'unknown_game'
  | 'unauthorized'
  | 'wrong_player'
  | 'no_cookie'
  | 'private_server'
  | 'wrong_join_password'
  | 'stopping'
  | 'foreign_origin'
  | 'not_found'
  | 'no_room'
  | 'not_host'
  | 'not_seated'
  | 'not_alone'
  | 'no_match'
  | 'clubs_off'
  | 'no_club'
  | 'club_closed'
  | 'club_full'
  | 'too_many_clubs'
  | 'needs_account'
  | 'not_member'
  | 'not_owner'
  | 'is_owner'
  | 'listed_member'
  | 'name_in_club'
  | 'no_cup'
  | 'not_admin'
  | 'own_account'
  | 'stale_link'
  | 'no_admins'
  | 'too_many_reports'
  | 'room_closed'
  | 'sign_on_required'
  | 'sign_on_failed'
  | 'password_wanted'
  | 'wrong_address'
  | 'provider_down'
  | 'cup_in_progress'
  | 'match_in_progress'
  | 'too_few_players'
  | 'too_early'
  | 'too_large'
  | 'too_many_rooms'
  | 'rate_limited'
  | 'chat_off'
  | 'muted'
  | 'name_in_room'
  | 'listing_off'
  | 'no_bots'
  | 'room_full'
  | 'room_crowded'
  | 'storage_down'
  | 'relay_down'
  | 'locked'
  | 'removed'
  | 'server_full'
  | 'replaced'
  | 'left'
  | 'player_left'
  | 'day_over'
  | 'outdated'
  | 'internal';

/** The cause of a refusal, as plain data that costs no stack trace. */
export interface Obstacle {
  code: ErrorCode;
  message: string;
}

/** A no that its receiver can act on: a stable code, and a message that names the cause. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** `subject` starts the path in the message, as in "options.speed: Invalid option". */
export function parseOrRefuse<Output>(
  schema: z.ZodMiniType<Output>,
  value: unknown,
  code: ErrorCode,
  subject?: string,
): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const where = [subject, ...path].filter((part) => part !== undefined).join('.');
  throw new Refusal(code, where ? `${where}: ${message}` : message);
}
