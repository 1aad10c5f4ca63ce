/** Bounds how long a browser whose clock has been set back is kept waiting. */
const MAX_DELAY_MS = 60_000;

/** When a browser began to open a connection, by its own clock. */
export interface ConnectTime {
  browser: string;
  atMs: number;
}

/** After a stall, an attempt that its page has given up can arrive behind the next one. */
export function isOvertaken(attempt?: ConnectTime, other?: ConnectTime): boolean {
  if (!attempt || other?.browser !== attempt.browser) return false;
  return attempt.atMs < other.atMs && other.atMs < attempt.atMs + MAX_DELAY_MS;
}
