import { NEVER } from '../../shared/match/time.ts';
import type { ResultMessage, RoomMessage } from '../../shared/protocol/server-messages.ts';
import { workToEncode, workToSend } from '../limits/costs.ts';
import type { Quota } from '../limits/quotas.ts';
import type { Alarm, Deadline, Scheduler } from '../time/scheduler.ts';
import type { Peer } from './peer.ts';
import type { Bookmark } from './people/chat-log.ts';
import { allowedActions } from './permissions.ts';
import { statusOf, type RoomState } from './room-state.ts';
import type { Member } from './people/roster.ts';

const WATCHERS_NAMED = 20;
/** Otherwise each of a crowd that gathers would be announced to all who came before. */
const CROWD_COUNT_MS = 1000;
/** To work out what one member may do. */
const WORK_PER_MEMBER = 3;

/** What one peer has been told so far. */
interface Told {
  message: string;
  matchId?: string;
  resultId?: string;
  chat?: Bookmark;
}

/**
 * Brings each peer up to date with its room, and tells nobody the same thing twice. When that costs
 * more than the room's quota, peers wait their turn, and then hear only how things stand.
 */
export class Announcer {
  /** In the order in which they are told. */
  private readonly behind = new Set<Member>();
  private readonly told = new WeakMap<Peer, Told>();
  private readonly alarm: Alarm;
  private lastResult: ResultMessage | undefined;
  private counted = { watchers: 0, atMs: 0 };
  /** When there is a new count of the watchers to tell. */
  private recountAtMs = NEVER;

  constructor(
    private readonly room: RoomState,
    private readonly needs: { scheduler: Scheduler; quota: Quota },
  ) {
    this.alarm = needs.scheduler.alarm(() => this.tellWaiting());
  }

  get deadlines(): Deadline[] {
    const { current } = this.room.matches;
    return [{ atMs: current?.isRunning ? current.setOffMs : NEVER }];
  }

  update(): void {
    this.lastResult = this.room.matches.result ?? this.lastResult;
    for (const member of this.room.roster.connected) this.behind.add(member);
    this.tellWaiting();
  }

  /** A newcomer hears how things stand at once, however many others wait. */
  welcome(member: Member): void {
    if (!member.peer || this.told.has(member.peer)) return;
    this.tell(member, member.peer, this.describe(this.needs.scheduler.now())(member));
  }

  stop(): void {
    this.alarm.set(NEVER);
  }

  private tellWaiting(): void {
    const { scheduler, quota } = this.needs;
    const nowMs = scheduler.now();
    if (nowMs >= this.recountAtMs)
      for (const member of this.room.roster.connected) this.behind.add(member);
    let messageFor: ((member: Member) => string) | undefined;
    for (const member of this.behind) {
      const waitMs = quota.waitMs('newsWork');
      if (waitMs > 0) {
        this.alarm.set(nowMs + waitMs);
        return;
      }
      this.behind.delete(member);
      if (!member.peer) continue;
      messageFor ??= this.describe(nowMs);
      this.tell(member, member.peer, messageFor(member));
    }
    this.alarm.set(this.recountAtMs > nowMs ? this.recountAtMs : NEVER);
  }

  /** Members who may do the same get the very same text, which is then framed once. */
  private describe(nowMs: number): (member: Member) => string {
    const { room } = this;
    const common = JSON.stringify({ ...statusOf(room, nowMs), ...this.watchers(nowMs) }).slice(
      0,
      -1,
    );
    this.needs.quota.charge('newsWork', workToEncode(common.length) + room.roster.size / 4);
    const messages = new Map<string, string>();
    return (member) => {
      const own = JSON.stringify({
        you: room.roster.seatOf(member),
        can: allowedActions(room, member),
      });
      const message = messages.get(own) ?? `${common},${own.slice(1)}`;
      messages.set(own, message);
      return message;
    };
  }

  private tell({ player, wantsSeat }: Member, peer: Peer, message: string): void {
    const { live, result } = this.room.matches;
    const [{ lastResult }, { chat }] = [this, this.room];
    const told = this.told.get(peer) ?? { message: '' };
    let [sends, bytes] = [0, 0];
    const send = (text: string): void => {
      peer.send(text);
      [sends, bytes] = [sends + 1, bytes + text.length];
    };
    const sendResult = (each: ResultMessage | undefined): void => {
      if (!each || told.resultId === each.matchId) return;
      send(JSON.stringify(this.underRoomNames(each)));
      told.resultId = each.matchId;
    };

    // The result of the match that it was following, if the next began while it waited.
    if (!result && told.matchId === lastResult?.matchId) sendResult(lastResult);
    if (told.message !== message) send(message);
    // The bundled client runs ahead of the server, so it needs the view before play begins.
    if (live && (live.hasBegun || peer.format === 'binary'))
      live.show(peer, wantsSeat ? live.seatOf(player.id) : null);
    sendResult(result);
    chat.since(told.chat).forEach(send);
    this.told.set(peer, { ...told, message, matchId: live?.match.header.id, chat: chat.bookmark });
    // Messages that follow each other to one peer go out in one write.
    this.needs.quota.charge('newsWork', WORK_PER_MEMBER + (sends && workToSend(bytes) + sends));
  }

  private underRoomNames(result: ResultMessage): ResultMessage {
    const { names } = this.room;
    const standings = result.standings.map((standing) =>
      names.has(standing.player.id)
        ? { ...standing, player: names.shown(standing.player.id) }
        : standing,
    );
    return { ...result, standings };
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
