import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Player } from '../../shared/match/log.ts';
import type { Session } from '../../shared/protocol/api/site.ts';
import type { OwnClub } from '../../shared/protocol/api/clubs.ts';
import type { ErrorCode } from '../../shared/protocol/refusal.ts';
import { readPreference, writePreference } from '../preferences.ts';
import { currentPath } from '../router.ts';
import { api, caller } from './api.ts';

export type OpenSession = Session & {
  player: Player;
  /** The server has seen this player's cookie, so the browser does keep cookies. */
  hasCookie: boolean;
};

/** The refusals that say that the page may no longer be who it thinks. */
const DOUBTS: ErrorCode[] = ['unauthorized', 'wrong_player', 'no_cookie'];

const RECHECK_MS = 20_000;

let opening: Promise<OpenSession> | undefined;
let otherTabs: BroadcastChannel | undefined;
const watchers = new Set<SessionWatcher>();

/** The visitor's session. A first visit makes them a guest player, with nothing to fill in. */
export function openSession(): Promise<OpenSession> {
  opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

/** Keeps this tab in step with the browser's other tabs, and with the player's other devices. */
export function followSession(): void {
  otherTabs = new BroadcastChannel(document.baseURI);
  otherTabs.onmessage = checkSession;
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) checkSession();
  });
  // For an admin's notice. A room hears of that over its socket.
  setInterval(() => {
    if (!document.hidden && currentPath()[0] !== 'r') checkSession();
  }, RECHECK_MS);
  caller.onRefusal = heedRefusal;
}

export function heedRefusal(code: ErrorCode | undefined): void {
  // The server then sends the page that asks for its password.
  if (code === 'private_server') location.reload();
  // Not the same page, which would lead straight back in through the provider.
  else if (code === 'sign_on_required') location.assign(document.baseURI);
  else if (code && DOUBTS.includes(code)) checkSession();
}

/** If the server cannot be asked, the next request that names the wrong player is refused. */
export function checkSession(): void {
  compareWithServer().catch(() => undefined);
}

export async function rename(name: string): Promise<void> {
  const session = await openSession();
  session.player = (await api.rename(name)).player;
  await tellEveryone();
}

/** Those that the visitor is in or has asked to join. Most are in none, and then nothing is asked. */
export async function ownClubs(): Promise<OwnClub[]> {
  return (await openSession()).hasClubs ? (await api.clubs()).clubs : [];
}

export async function setNotice(text: string | null): Promise<void> {
  (await openSession()).notice = text;
  await tellWatchers();
}

/** For a server that cannot know the address by which friends reach it. */
export async function setPublicUrl(url: string): Promise<void> {
  writePreference('publicUrl', url);
  (await openSession()).publicUrl = url;
  await tellWatchers();
}

/** For after signing in or out, and whatever else the visitor does to who they are. */
export async function reopenSession(): Promise<void> {
  opening = undefined;
  await dismissSignedOut();
}

/** Kept by the browser until it is dismissed, because the tab that finds out may be hidden. */
export function wasSignedOut(): boolean {
  return readPreference('signedOut') === 'yes';
}

export async function dismissSignedOut(): Promise<void> {
  if (wasSignedOut()) writePreference('signedOut', 'no');
  await tellEveryone();
}

async function open(): Promise<OpenSession> {
  const session = await api.session();
  if (session.asksAddress) session.publicUrl = readPreference('publicUrl') ?? null;
  if (session.signedOut) writePreference('signedOut', 'yes');
  const player = session.player ?? (await api.createPlayer()).player;
  caller.playerId = player.id;
  caller.homeClub = session.hasClubs ? (session.listedIn ?? undefined) : undefined;
  if (!session.player) otherTabs?.postMessage('changed');
  return { ...session, player, hasCookie: session.player !== null };
}

async function compareWithServer(): Promise<void> {
  const compared = opening;
  const shown = await compared;
  if (!shown) return;
  const now = await api.session();
  const { player, signedOut } = now;
  if (compared !== opening) return;
  if (player?.id === shown.player.id) {
    Object.assign(shown, now, { publicUrl: shown.publicUrl, hasCookie: true });
    await tellWatchers();
  } else if (player || signedOut || shown.hasCookie) {
    startAfresh();
  }
}

/** No list, form or dialog of the last player's may stay, and the next has not asked for their room. */
function startAfresh(): void {
  if (currentPath()[0] === 'r') location.replace(document.baseURI);
  else location.reload();
}

async function tellEveryone(): Promise<void> {
  await tellWatchers();
  otherTabs?.postMessage('changed');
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
