import type { Obstacle } from '../../shared/protocol/refusal.ts';
import { CLOSE_FOR_GOOD, type ServerMessage } from '../../shared/protocol/server-messages.ts';
import type { Membership } from '../store/players/players.ts';

/** Bounds how long a browser whose clock has been set back is kept waiting. */
const MAX_DELAY_MS = 60_000;

/** When a browser began to open a connection, by its own clock. */
interface ConnectTime {
  browser: string;
  atMs: number;
}

/** The far end of a connection, as a room sees it. */
export interface Peer {
  readonly format: 'binary' | 'json';
  /** Whom its costs are counted against; none with `RATE_LIMIT` off. */
  readonly address?: string;
  readonly attempt?: ConnectTime;
  /** As it was when the connection was made. If that changes, the connection is closed. */
  readonly membership?: Membership;
  send(data: string | Uint8Array): void;
  close(code: number): void;
}

/** After a stall, a connection that its page has given up can arrive behind the next one. */
export function isOvertaken({ attempt }: Peer, { attempt: other }: Peer): boolean {
  if (!attempt || other?.browser !== attempt.browser) return false;
  return attempt.atMs < other.atMs && other.atMs < attempt.atMs + MAX_DELAY_MS;
}

export function tell(peer: Peer, message: ServerMessage): void {
  peer.send(JSON.stringify(message));
}

export function refuse(peer: Peer, { code, message }: Obstacle): void {
  tell(peer, { type: 'error', code, message });
}

/** Says why, then closes the connection. */
export function dismiss(peer: Peer, refusal: Obstacle, closeCode = CLOSE_FOR_GOOD): void {
  refuse(peer, refusal);
  peer.close(closeCode);
}
