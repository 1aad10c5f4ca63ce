import type { Player } from '../../shared/match/log.ts';
import type { Session } from '../../shared/protocol/api.ts';
import { api } from './api.ts';

export type OpenSession = Session & { player: Player };

let opening: Promise<OpenSession> | undefined;

/** The visitor's session. A first visit makes them a guest player, with nothing to fill in. */
export function openSession(): Promise<OpenSession> {
  opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

export async function rename(name: string): Promise<void> {
  const session = await openSession();
  session.player = (await api.rename(name)).player;
}

async function open(): Promise<OpenSession> {
  const session = await api.session();
  return { ...session, player: session.player ?? (await api.createPlayer()).player };
}
