import type { Kysely } from 'kysely';

// Dates are milliseconds since 1970, switches are 0 or 1, and documents are JSON text, so that
// one set of queries serves SQLite and PostgreSQL.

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
  meta: { name: 'clock_ms' | 'oldest_reader'; value: number };
  players: { id: string; name: string; bot: number; created_at: number };
  tokens: { hash: string; player_id: string; created_at: number };
  rooms: {
    code: string;
    record: string;
    game: string;
    mode: string;
    match_id: string | null;
    /** Whose unfinished game this is, if it is a lone player's. */
    lone_player_id: string | null;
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
    standings: string;
    replay: string;
    finished_at: number;
  };
  results: {
    match_id: string;
    seat: number;
    player_id: string;
    place: number;
    score: number | null;
    board: string | null;
    finished_at: number;
  };
}

export type Database = Kysely<Tables>;
