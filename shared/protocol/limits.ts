export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 280;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

/** So many wrong passwords for one account are allowed in so many minutes. */
export const MAX_SIGN_IN_ATTEMPTS = 10;
export const SIGN_IN_WINDOW_MINUTES = 15;

/** After so many matches in a day between two players, each counts for less than the last. */
export const FULLY_RATED_MEETINGS = 3;

export const MAX_MESSAGE_BYTES = 4 * 1024;
export const MESSAGES_PER_SECOND = 120;
export const MESSAGE_BURST = 240;
export const MAX_UNSENT_BYTES = 256 * 1024;
export const MAX_UNSENT_FRAMES = 1000;

export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

export const MAX_ROOMS_PER_HOST = 5;
export const MAX_ROOMS_PER_ADDRESS = 300;
export const MAX_PEOPLE_IN_ROOM = 1000;
export const STARTS_PER_SECOND = 2;
export const START_BURST = 20;

export const MAX_CLUB_NAME_LENGTH = 60;
export const MAX_CLUB_MEMBERS = 200;
/** Those who wait for the owner's approval. */
export const MAX_CLUB_APPLICANTS = 50;
export const MAX_CLUBS_OWNED = 20;
export const MAX_CLUBS_JOINED = 50;
/** The next cup begins a new season. */
export const MAX_SEASON_CUPS = 60;
export const TRANSFER_MINUTES = 10;

export const RESET_LINK_HOURS = 24;
/** That one player may have waiting. */
export const MAX_OPEN_REPORTS = 20;

export const MAX_CUP_ROUNDS = 20;
export const MAX_CUP_TEAMS = 4;
/** Past this, the absent player with the fewest points makes way in a cup's table. */
export const MAX_CUP_PLAYERS = 100;
export const CUP_BREAK_MS = 15_000;

export const MAX_SAVE_NAME_LENGTH = 40;
export const MAX_SAVED_PUZZLES = 200;
export const MAX_NAMED_SAVES = 20;
export const MAX_SAVED_ENTRIES = 25_000;
export const MAX_UNFINISHED_GAMES = 10;

/** An input stamped further ahead of the match than this is refused. */
export const MAX_EARLY_TICKS = 120;
export const PING_EVERY_MS = 5000;
/** For a lone player who is thinking: nobody waits for them, and nothing moves until they do. */
export const RESTING_PING_EVERY_MS = 60_000;
/** A page shows this often that it is there, while its player is alone on a board that moves. */
export const HEARTBEAT_EVERY_MS = 100;
/** How far a client runs ahead beyond its own delay, to absorb jitter. */
export const LEAD_MARGIN_MS = 50;

/** How many players' names one request may ask for. */
export const MAX_NAMES_AT_ONCE = 100;
