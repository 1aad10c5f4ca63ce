import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Player } from '../../shared/match/log.ts';
import type { Session } from '../../shared/protocol/api.ts';
import { readPreference, writePreference } from '../preferences.ts';
import { api } from './api.ts';

export type OpenSession = Session & { player: Player };

let opening: Promise<OpenSession> | undefined;
const watchers = new Set<SessionWatcher>();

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
  await tellWatchers();
}

/** For a server that cannot know the address by which friends reach it. */
export async function setPublicUrl(url: string): Promise<void> {
  writePreference('publicUrl', url);
  (await openSession()).publicUrl = url;
  await tellWatchers();
}

/** For after signing in or out, and whatever else changes who the visitor is. */
export async function reopenSession(): Promise<void> {
  opening = undefined;
  await tellWatchers();
}

async function open(): Promise<OpenSession> {
  const session = await api.session();
  if (session.asksAddress) session.publicUrl = readPreference('publicUrl') ?? null;
  return { ...session, player: session.player ?? (await api.createPlayer()).player };
}

async function tellWatchers(): Promise<void> {
  await Promise.all([...watchers].map((watcher) => watcher.load()));
}

/** Gives its host the session, and draws it again when that changes. */
export class SessionWatcher implements ReactiveController {
  value: OpenSession | undefined;
  error: unknown;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  readonly load = async (): Promise<void> => {
    try {
      this.value = await openSession();
      this.error = undefined;
    } catch (error) {
      this.error = error;
    }
    this.host.requestUpdate();
  };

  hostConnected(): void {
    watchers.add(this);
    void this.load();
  }

  hostDisconnected(): void {
    watchers.delete(this);
  }
}
