import type { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_FOR_GOOD, type ServerMessage } from '../../shared/protocol/server-messages.ts';
import type { ConnectTime } from './attempt.ts';

/** The far end of a connection, as a room sees it. */
export interface Peer {
  readonly format: 'binary' | 'json';
  readonly attempt?: ConnectTime;
  send(data: string | Uint8Array): void;
  close(code: number): void;
}

export function tell(peer: Peer, message: ServerMessage): void {
  peer.send(JSON.stringify(message));
}

export function refuse(peer: Peer, { code, message }: Refusal): void {
  tell(peer, { type: 'error', code, message });
}

/** Says why, then closes the connection. */
export function dismiss(peer: Peer, refusal: Refusal, closeCode = CLOSE_FOR_GOOD): void {
  refuse(peer, refusal);
  peer.close(closeCode);
}
