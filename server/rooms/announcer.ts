import { NEVER } from '../../shared/match/time.ts';
import type { ChatMessage, RoomMessage } from '../../shared/protocol/server-messages.ts';
import type { Deadline } from '../time/scheduler.ts';
import { tell, type Peer } from './peer.ts';
import { allowedActions } from './permissions.ts';
import { statusOf, type RoomState } from './room-state.ts';

const CHAT_LINES_KEPT = 50;
const WATCHERS_NAMED = 20;
/** Otherwise each of a crowd that gathers would be announced to all who came before. */
const CROWD_COUNT_MS = 1000;

/** What one peer has been told so far. */
interface Told {
  status: string;
  own: string;
  resultId?: string;
}

/** Brings each peer up to date with its room, and tells nobody the same thing twice. */
export class Announcer {
  private statusText = '';
  private counted = { watchers: 0, atMs: 0 };
  /** When there is a new count of the watchers to tell. */
  private recountAtMs = NEVER;
  private readonly told = new WeakMap<Peer, Told>();
  private readonly chatLines: ChatMessage[] = [];

  constructor(private readonly room: RoomState) {}

  get deadlines(): Deadline[] {
    const { current } = this.room.matches;
    return [{ atMs: this.recountAtMs }, { atMs: current?.isRunning ? current.setOffMs : NEVER }];
  }

  update(nowMs: number): void {
    const { roster, matches } = this.room;
    const { live, result } = matches;
    // The same string as before, if nothing has changed, so that comparing it for each peer is free.
    const text = JSON.stringify({ ...statusOf(this.room, nowMs), ...this.watchers(nowMs) });
    const status = (this.statusText = text === this.statusText ? this.statusText : text);

    for (const member of roster.connected) {
      const { peer, player, wantsSeat } = member;
      const told = this.told.get(peer);
      const own = JSON.stringify({
        you: roster.seatOf(member),
        can: allowedActions(this.room, member),
      });
      if (told?.status !== status || told.own !== own)
        peer.send(`${status.slice(0, -1)},${own.slice(1)}`);
      // The bundled client runs ahead of the server, so it needs the view before play begins.
      if (live && (live.hasBegun || peer.format === 'binary'))
        live.show(peer, wantsSeat ? live.seatOf(player.id) : null);
      if (result && told?.resultId !== result.matchId) tell(peer, result);
      if (!told) for (const line of this.chatLines) tell(peer, line);
      this.told.set(peer, { status, own, resultId: result?.matchId });
    }
  }

  chat(line: ChatMessage): void {
    if (this.chatLines.push(line) > CHAT_LINES_KEPT) this.chatLines.shift();
    const text = JSON.stringify(line);
    for (const { peer } of this.room.roster.connected) peer.send(text);
  }

  private watchers(nowMs: number): Pick<RoomMessage, 'watchers' | 'watcherCount'> {
    const { roster } = this.room;
    const watchers = roster.connected.filter((member) => roster.seatOf(member) === null);
    const dueMs = this.counted.atMs + CROWD_COUNT_MS;
    const isCrowd = Math.min(watchers.length, this.counted.watchers) > WATCHERS_NAMED;
    if (!isCrowd || nowMs >= dueMs) this.counted = { watchers: watchers.length, atMs: nowMs };
    this.recountAtMs = watchers.length === this.counted.watchers ? NEVER : dueMs;
    return {
      watchers: watchers.slice(0, WATCHERS_NAMED).map((member) => member.player),
      watcherCount: this.counted.watchers,
    };
  }
}
