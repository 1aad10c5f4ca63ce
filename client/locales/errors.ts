import { msg, str } from '@lit/localize';
import {
  MAX_CLUB_MEMBERS,
  MAX_CLUBS_JOINED,
  MAX_CLUBS_OWNED,
  MAX_NAME_LENGTH,
  MAX_NAMED_SAVES,
  MAX_PASSWORD_LENGTH,
  MAX_SAVED_PUZZLES,
  MAX_ROOMS_PER_HOST,
  MIN_PASSWORD_LENGTH,
  SIGN_IN_WINDOW_MINUTES,
} from '../../shared/protocol/limits.ts';
import { Refusal, type ErrorCode } from '../../shared/protocol/refusal.ts';

const misunderstood = (): string => msg('The server did not understand that. Reload the page.');

const TEXTS: Record<ErrorCode, () => string> = {
  bad_request: misunderstood,
  bad_input: misunderstood,
  bad_setting: misunderstood,
  bad_options: () => msg('This game cannot be played with those settings.'),
  bad_replay: () => msg('This replay cannot be shown'),
  unknown_game: () => msg('This server does not have that game.'),
  too_large: () => msg('That is too much to send.'),
  stopping: () => msg('The server is restarting. Try again in a moment.'),
  relay_down: () => msg('That room cannot be reached at the moment. Try again later.'),
  bad_name: () => msg(str`A name needs 1 to ${MAX_NAME_LENGTH} printable characters.`),
  bad_code: () => msg('A room code is 6 letters and digits, without 0, O, 1, I or L.'),
  bad_message: () => msg('That message could not be sent.'),
  bad_save: () => msg('This save is damaged, or was made by a newer Gridhall.'),
  bad_save_name: () => msg('A name takes letters, digits, spaces and hyphens.'),
  bad_password: () =>
    msg(str`A password needs ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`),
  wrong_password: () => msg('That password does not go with that name.'),
  too_many_attempts: () =>
    msg(str`Too many wrong passwords. Try again in ${SIGN_IN_WINDOW_MINUTES} minutes.`),
  banned: () => msg('This server’s owner has banned you from playing.'),
  name_reserved: () => msg('An account already has that name. Choose another, or sign in.'),
  replay_secret: () => msg('A daily challenge’s replays are secret until its day is over.'),
  replay_expired: () => msg('That replay is no longer kept.'),
  day_over: () => msg('That day is over, and there is a new challenge.'),
  player_left: () => msg('The player has left. Their game is kept for them.'),
  no_ghost: () => msg('That run cannot be raced as a ghost.'),
  fixed_room: () => msg('This room plays only its own challenge.'),
  name_taken: () => msg('You have already used that name.'),
  library_full: () =>
    msg(
      str`You can keep ${MAX_SAVED_PUZZLES} puzzles and ${MAX_NAMED_SAVES} saved games. Delete one, or use its name to replace it.`,
    ),
  unauthorized: () => msg('You were signed out.'),
  wrong_player: () => msg('Another tab has signed in or out, so nothing was done.'),
  no_cookie: () => msg('The server does not know you. Allow cookies, then reload the page.'),
  private_server: () => msg('You were signed out.'),
  wrong_join_password: () => msg('That is not this server’s password.'),
  foreign_origin: () =>
    msg('The server does not expect this address. Its owner should set PUBLIC_URL.'),
  not_found: () => msg('That is no longer there.'),
  no_room: () => msg('The room has closed, or the link is not quite right.'),
  not_host: () => msg('Only the host can do that.'),
  not_seated: () => msg('You are watching, not playing.'),
  not_alone: () => msg('Only a player alone can do that.'),
  no_match: () => msg('No match is under way.'),
  bad_roster: () => msg('That list of names could not be read.'),
  wrong_code: () =>
    msg('That code does not work. It may be mistyped, replaced, used or out of date.'),
  clubs_off: () => msg('This server has no clubs.'),
  no_club: () => msg('The club is gone, its link has been replaced, or you are not in it.'),
  club_closed: () => msg('This club takes no newcomers.'),
  club_full: () => msg(str`The club is full. It can have ${MAX_CLUB_MEMBERS} members.`),
  too_many_clubs: () =>
    msg(str`A player can own ${MAX_CLUBS_OWNED} clubs, and join ${MAX_CLUBS_JOINED}.`),
  needs_account: () => msg('A club’s owner needs a password.'),
  not_member: () =>
    msg('This room is for a club’s members. Sign in with your code, or ask for the club’s link.'),
  not_owner: () => msg('That is for the club’s owner and helpers to decide.'),
  is_owner: () => msg('The owner has to hand the club on, or delete it.'),
  listed_member: () => msg('With a club’s personal code, you play only alone or in that club.'),
  name_in_club: () => msg('Another member has that name.'),
  no_cup: () => msg('No cup is under way.'),
  cup_in_progress: () => msg('The cup decides what is played.'),
  muted: () => msg('The host has muted you.'),
  name_in_room: () => msg('Someone else in this room has that name.'),
  match_in_progress: () => msg('A match is under way.'),
  too_few_players: () => msg('This game needs more players.'),
  too_early: () => msg('Your connection is unsteady, and a move was lost.'),
  too_many_rooms: () => msg(str`You already host ${MAX_ROOMS_PER_HOST} rooms that are in use.`),
  rate_limited: () => msg('That was too much at once. Wait a moment.'),
  chat_off: () => msg('Chat is turned off.'),
  listing_off: () => msg('This server lists no rooms.'),
  no_bots: () => msg('This mode has no bots.'),
  room_full: () => msg('Every seat is taken.'),
  room_crowded: () => msg('This room has no space for anyone else.'),
  storage_down: () => msg('The server cannot store games at the moment. Try again later.'),
  locked: () => msg('The host has locked this room.'),
  removed: () => msg('The host removed you from this room.'),
  server_full: () => msg('The server is full. Try again in a few minutes.'),
  replaced: () => msg('You are playing in another tab or on another device.'),
  room_closed: () => msg('An admin has closed this room.'),
  not_admin: () => msg('This page is for this server’s admins.'),
  own_account: () => msg('Ask another admin to do that to your own account.'),
  stale_link: () => msg('This link has been used, is out of date, or is cut short.'),
  no_admins: () => msg('This server has no admin to read a report.'),
  too_many_reports: () => msg('Your earlier reports are still waiting for an admin.'),
  sign_on_required: () => msg('Sign in with your organisation’s account to play here.'),
  sign_on_failed: () => msg('Signing in was cancelled, refused or took too long.'),
  password_wanted: () =>
    msg('This browser is signed in to an account. Give its password to carry on as that player.'),
  wrong_address: () =>
    msg('Signing in works only at this server’s public address. Ask its owner for that link.'),
  provider_down: () => msg('The sign-in service does not answer. Try again later.'),
  left: () => msg('You left the room.'),
  outdated: () => msg('Gridhall has been updated. Reloading…'),
  internal: () => msg('Something went wrong. Try again.'),
};

/** A refusal's own message is in English, and written for the authors of scripts. */
export function explainRefusal({ code }: Pick<Refusal, 'code'>): string {
  // A page from before an upgrade can meet a code that is new to it.
  return TEXTS[code in TEXTS ? code : 'internal']();
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return explainRefusal(error);
  return msg('The server cannot be reached. Check your connection.');
}
