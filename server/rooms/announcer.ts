import { NEVER } from '../../shared/match/time.ts';
import type {
  ChatMessage,
  RoomMessage,
  ServerMessage,
} from '../../shared/protocol/server-messages.ts';
import { isLagging } from './lag.ts';
import { tell, type Peer } from './peer.ts';
import type { Room } from './room.ts';
import { isBot } from './roster.ts';

const CHAT_LINES_KEPT = 50;
const WATCHERS_NAMED = 20;
/** Otherwise each of a crowd that gathers would be announced to all who came before. */
const CROWD_COUNT_MS = 1000;

/** What one peer has been told so far. */
interface Told {
  status: string;
  resultId?: string;
}

/** Brings each peer up to date with its room, and tells nobody the same thing twice. */
export class Announcer {
  /** When `update` has a new count of the watchers to tell. */
  nextUpdateMs = NEVER;

  private statusText = '';
  private counted = { watchers: 0, atMs: 0 };
  private readonly told = new WeakMap<Peer, Told>();
  private readonly chatLines: ChatMessage[] = [];

  constructor(private readonly room: Room) {}

  update(): void {
    const { roster, stage } = this.room;
    const { live, result } = stage;
    const status = this.status();
    // The same string as before, if nothing has changed, so that comparing it for each peer is free.
    const text = JSON.stringify(status);
    const statusText = (this.statusText = text === this.statusText ? this.statusText : text);
    // The bundled client runs ahead of the server, so it needs the view before play begins.
    const hasBegun = !live?.isCountingDown || live.timeline.fromTick > 0;

    for (const member of roster.connected) {
      const { peer } = member;
      const told = this.told.get(peer);
      const you = roster.occupiedSeatOf(member);
      if (told?.status !== statusText) tell(peer, { ...status, you });
      if (live && (hasBegun || peer.format === 'binary')) {
        const seat = live.match.players.findIndex(({ id }) => id === member.player.id);
        live.show(peer, seat === -1 || !member.wantsSeat ? null : seat);
      }
      if (result && told?.resultId !== result.matchId) tell(peer, result);
      if (!told) for (const line of this.chatLines) tell(peer, line);
      this.told.set(peer, { status: statusText, resultId: result?.matchId });
    }
  }

  broadcast(message: ServerMessage): void {
    if (message.type === 'chat' && this.chatLines.push(message) > CHAT_LINES_KEPT) {
      this.chatLines.shift();
    }
    const text = JSON.stringify(message);
    for (const { peer } of this.room.roster.connected) peer.send(text);
  }

  private count(watchers: number, nowMs: number): number {
    const dueMs = this.counted.atMs + CROWD_COUNT_MS;
    const isCrowd = Math.min(watchers, this.counted.watchers) > WATCHERS_NAMED;
    if (!isCrowd || nowMs >= dueMs) this.counted = { watchers, atMs: nowMs };
    this.nextUpdateMs = watchers === this.counted.watchers ? NEVER : dueMs;
    return this.counted.watchers;
  }

  private status(): Omit<RoomMessage, 'you'> {
    const { code, lineup, roster, stage, policy, tally, startsAtMs, services } = this.room;
    const nowMs = services.scheduler.now();
    const seats = roster.seats.map((member) => ({
      player: member.player,
      connected: isBot(member) || (member.peer !== undefined && member.wantsSeat),
      lagging: isLagging(member, nowMs),
      ready: isBot(member) || member.ready,
      wins: tally.winsOf(member.player.id),
    }));
    const watchers = roster.connected.filter((member) => roster.occupiedSeatOf(member) === null);
    return {
      type: 'room',
      code,
      game: lineup.mode.game,
      mode: lineup.mode.name,
      options: lineup.options,
      challenge: lineup.challenge?.kind ?? null,
      phase: stage.phase,
      seats,
      hostId: roster.hostId,
      watchers: watchers.slice(0, WATCHERS_NAMED).map((member) => member.player),
      watcherCount: this.count(watchers.length, nowMs),
      listed: policy.isListed && services.publicRooms,
      locked: policy.isLocked,
      chat: policy.allowsChat && services.chat,
      startsAtMs: startsAtMs === NEVER ? null : startsAtMs,
      match: stage.live?.status ?? null,
    };
  }
}
