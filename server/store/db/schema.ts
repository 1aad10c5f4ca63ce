import type { Generated, Kysely } from 'kysely';
import type { ActionRow, ReportRow } from '../../../shared/protocol/api/admin.ts';
import type { Role } from '../../../shared/protocol/api/clubs.ts';

// Times are milliseconds since 1970, days are ISO dates, switches are 0 or 1, and documents are
// JSON text, so that one set of queries serves SQLite and PostgreSQL.

/** Something that a player keeps under a name. `name_key` is the name without its case. */
export interface NamedRow {
  id: string;
  player_id: string;
  game: string;
  mode: string;
  name: string;
  name_key: string;
  options: string;
  saved_at: number;
}

export interface Tables {
  meta: {
    name:
      | 'clock_ms'
      | 'oldest_reader'
      | 'time_zone'
      | 'daily_secret'
      | 'people_revision'
      | 'dailies_vary_after'
      | 'notice';
    value: string;
  };
  players: {
    id: string;
    /** A dash for a club's listed member, whose name is in `club_members`. */
    name: string;
    bot: number;
    banned: number;
    created_at: number;
    /** To within a day. */
    seen_at: number;
  };
  accounts: {
    player_id: string;
    /** The name's `spellingKey`, which no two accounts share. */
    name_key: string;
    /** Its `nameKey`, which old accounts may share. An older server leaves it null or stale. */
    visible_key: string | null;
    /** Empty for an account that has only single sign-on. */
    password_hash: string;
    /** Who they are to the provider of single sign-on. */
    issuer: string | null;
    subject: string | null;
    is_admin: Generated<number>;
    /** Tries at signing in since `attempts_since`, or since the last right one. */
    attempts: number;
    attempts_since: number;
  };
  tokens: {
    hash: string;
    player_id: string;
    created_at: number;
    /** Tries at the account's password from the device that holds it. */
    attempts: Generated<number>;
    attempts_since: Generated<number>;
  };
  transfer_codes: { player_id: string; hash: string; expires_at: number };
  /** Each works once. It resets its player's password, or without a player makes the first admin. */
  access_links: { hash: string; player_id: string | null; expires_at: number };
  /** Only those that wait. The id comes from what is reported, so that nothing waits twice. */
  reports: {
    id: string;
    kind: ReportRow['kind'];
    player_id: string;
    /** As it was when it was reported. */
    name: string;
    reporter_id: string;
    match_id: string | null;
    created_at: number;
  };
  /** The reported chat line is at position 0, between those that were said before and after it. */
  report_lines: { report_id: string; position: number; player_id: string; text: string };
  admin_actions: {
    number: number;
    at: number;
    /** Null for the command line. */
    admin_id: string | null;
    /** As it was then, so that an admin cannot cover their tracks. */
    admin_name: string | null;
    action: ActionRow['action'];
    player_id: string | null;
    detail: string | null;
  };
  clubs: { id: string; name: string; link: string; is_open: number; room_code: string | null };
  club_members: {
    club_id: string;
    player_id: string;
    role: Role;
    joined_at: number;
    /** These three are a listed member's alone. The key is of their name as it was first pasted. */
    listed_name: string | null;
    pasted_key: string | null;
    code_hash: string | null;
  };
  seasons: { club_id: string; number: number; name: string | null; best: number };
  /** A finished cup. `points` is what it gave, by player id. */
  season_cups: {
    cup_id: string;
    club_id: string;
    season: number;
    points: string;
    struck: number;
    played_at: number;
  };
  rooms: {
    code: string;
    record: string;
    game: string;
    mode: string;
    match_id: string | null;
    /** Whose unfinished game this is, if it is a lone player's. */
    lone_player_id: string | null;
    /** The day whose challenge that game is. */
    daily: string | null;
    parked: number;
    saved_at: number;
  };
  /** `log` holds a match's first `length` entries; the journal holds the rest. */
  live_matches: { id: string; header: string; log: string; length: number };
  /** Only ever appended to, and without an index, which would multiply what each flush writes. */
  journal: { match_id: string; position: number; entries: string };
  saved_puzzles: NamedRow & { note: string };
  named_saves: NamedRow & { header: string; log: string; tick: number };
  matches: {
    id: string;
    game: string;
    mode: string;
    options: string;
    daily: string | null;
    standings: string;
    finished_at: number;
    /** When its replay was stored or last found to be needed; null once that has expired. */
    kept_at: number | null;
  };
  replays: { match_id: string; replay: string };
  /** `record` is the cup as it is sent, without people's names. */
  cups: { id: string; room_code: string; record: string; started_at: number };
  /** `alias` is the name that the player had in the cup's room, if that was not their own. */
  cup_players: { cup_id: string; player_id: string; alias: string | null };
  results: {
    match_id: string;
    seat: number;
    player_id: string;
    place: number;
    score: number | null;
    /** The score as something of which less is better; null unless it counts on `board`. */
    cost: number | null;
    board: string | null;
    daily: string | null;
    finished_at: number;
  };
  /** Each player's first match against a stored run. `cost` is as in `results`. */
  challenge_attempts: {
    run_match_id: string;
    run_player_id: string;
    player_id: string;
    /** Null until the attempt has ended. */
    match_id: string | null;
    score: number | null;
    cost: number | null;
  };
  /** A row for each player in each match that was rated for them; `turn` numbers a player's on a board. */
  ratings: {
    player_id: string;
    board: string;
    turn: number;
    match_id: string;
    mu: number;
    sigma: number;
    score: number;
    change: number;
    /** It is 0 for a win that gained nothing, which puts nobody on a board. */
    listed: number;
    finished_at: number;
  };
  /** The entries of a ranking, whose id is in `ladder`. */
  rungs: {
    ladder: string;
    sort_key: string;
    player_id: string;
    score: number;
    match_id: string;
    finished_at: number;
  };
  /** The buckets of a ranking: how many of its entries lie between `from_key` and the next row's. */
  flights: { ladder: string; from_key: string; size: number; ends_at: number | null };
  /** The processes of a cluster. `clock_ms` is as of the last journal write, `beat_ms` of the last renewal. */
  nodes: { id: string; expires_at: number; clock_ms: number; beat_ms: number };
  /** One for each open room of a cluster. Without a node, the room is anyone's to take. */
  leases: { code: string; node: string | null; fence: number };
  daily_attempts: { player_id: string; daily: string; game: string; room_code: string };
}

export type Database = Kysely<Tables>;
