import * as z from 'zod/mini';
import { playerSchema, type Player } from '../../../shared/match/log.ts';
import type { Mode } from '../../../shared/match/mode.ts';
import { isServerRun } from '../../../shared/match/players.ts';
import type { Viewer } from '../../../shared/match/rules.ts';
import type { Strength } from '../../../shared/match/strength.ts';
import { NEVER } from '../../../shared/match/time.ts';
import type { Obstacle } from '../../../shared/protocol/refusal.ts';
import { guestName } from '../../guest-names.ts';
import { newId } from '../../random-ids.ts';
import type { Deadline } from '../../time/scheduler.ts';
import { Lag } from './lag.ts';
import type { NameTags } from './name-tags.ts';
import type { Venue } from './venue.ts';
import { dismiss, type Peer } from '../peer.ts';

/** How long a seat and the host's role wait for someone whose connection has gone. */
export const HOLD_MS = 2 * 60_000;

export const rosterRecordSchema = z.object({
  host: z.nullable(playerSchema),
  /** Who lost the host's role by being away. */
  awayHostId: z.optional(z.string()),
  seats: z.array(playerSchema),
  /** The ids of those who are ready, and of those who have left a seat in the match under way. */
  ready: z.array(z.string()),
  vacated: z.array(z.string()),
});
type RosterRecord = z.infer<typeof rosterRecordSchema>;

interface Entry {
  /** Under the name that they have in this room. */
  readonly player: Player;
  /** As the rest of the site knows them. */
  readonly ownPlayer: Player;
  peer?: Peer;
  lag: Lag;
  /** When the connection went; `NEVER` while there is one. */
  awaySinceMs: number;
  /** False for a room's creator until they first connect. */
  hasArrived: boolean;
  /** False for someone who asked to watch, or who has left. */
  wantsSeat: boolean;
  ready: boolean;
}

/** Only the roster changes a member. */
export type Member = Readonly<Entry>;

/** A player or a script, as against one of the server's bots or a ghost. */
export function isPerson(member: Member): boolean {
  return !isServerRun(member.player);
}

/** Who is in a room, who sits where, and who is host. */
export class Roster {
  /** In order of arrival, or of their last turn where there are too few seats. */
  private readonly members = new Map<string, Entry>();
  private seated: Member[] = [];
  private currentHostId: string | null = null;
  private absentHostId: string | undefined;

  constructor(
    private readonly clock: { now(): number },
    private readonly names: NameTags,
    private readonly venue: Pick<Venue, 'isStaff'>,
    private readonly onDisconnect: (peer: Peer) => void,
  ) {}

  /** While a match is on, a member's index here is their seat in it. */
  get seats(): readonly Member[] {
    return this.seated;
  }

  get all(): Member[] {
    return [...this.members.values()];
  }

  get size(): number {
    return this.members.size;
  }

  get connected(): (Member & { peer: Peer })[] {
    return this.all.filter((member): member is Member & { peer: Peer } => !!member.peer);
  }

  /** Those who have a seat, and then those who wait for one. */
  get contenders(): Member[] {
    const waiting = this.connected.filter((member) => !this.seats.includes(member));
    return [...this.seats, ...waiting].filter(({ wantsSeat }) => wantsSeat);
  }

  get hostId(): string | null {
    return this.currentHostId;
  }

  /** Who gets the host's role back on returning. */
  get awayHostId(): string | undefined {
    return this.absentHostId;
  }

  get host(): Member | undefined {
    return this.hostId === null ? undefined : this.get(this.hostId);
  }

  /** A player is connected, or only bots are seated and someone is watching them. */
  get isAttended(): boolean {
    const people = this.seats.filter(isPerson);
    if (people.length === 0) return this.connected.length > 0;
    return people.some((member) => member.peer && member.wantsSeat);
  }

  get record(): RosterRecord {
    const idsOf = (members: Member[]): string[] => members.map(({ player }) => player.id);
    return {
      host: this.host?.player ?? null,
      awayHostId: this.awayHostId,
      seats: this.seats.map(({ player }) => player),
      ready: idsOf(this.seats.filter(({ ready }) => ready)),
      vacated: idsOf(this.seats.filter(({ wantsSeat }) => !wantsSeat)),
    };
  }

  /** When a seat or the host's role stops being held. */
  get deadlines(): Deadline[] {
    return this.all.flatMap(({ peer, awaySinceMs }) =>
      peer ? [] : { atMs: awaySinceMs + HOLD_MS },
    );
  }

  get(playerId: string): Member | undefined {
    return this.members.get(playerId);
  }

  isHost(member: Member): boolean {
    return member.player.id === this.hostId;
  }

  /** Null too for someone who has stood up, although a match under way keeps their seat. */
  seatOf(member: Member): Viewer {
    const seat = member.wantsSeat ? this.seats.indexOf(member) : -1;
    return seat === -1 ? null : seat;
  }

  /** Who would play if a match began now. Nobody is dealt into one while they are away. */
  entrants(mode: Mode): Member[] {
    return this.nextSeats(mode, (member) => member.peer !== undefined || !isPerson(member));
  }

  /** Adds someone who is expected but not connected. */
  expect(player: Player): void {
    this.enrol(player);
  }

  restore({ host, awayHostId, seats, ready, vacated }: RosterRecord): void {
    this.seated = seats.map((player) => this.enrol(player));
    if (host) this.enrol(host);
    [this.currentHostId, this.absentHostId] = [host?.id ?? null, awayHostId];
    for (const [id, member] of this.members) {
      member.hasArrived = true;
      member.wantsSeat = this.seats.includes(member) && !vacated.includes(id);
      member.ready = ready.includes(id);
    }
  }

  /** A player who is here already gets their own seat back, and their old connection goes. */
  connect(player: Player, peer: Peer, wantsSeat: boolean): Member {
    const member = this.enrol(player);
    this.disconnect(member, { code: 'replaced', message: 'You opened this room somewhere else' });
    const lag = new Lag(this.clock.now());
    this.names.note(player);
    if (player.id === this.absentHostId)
      [this.currentHostId, this.absentHostId] = [player.id, undefined];
    this.change(member, { peer, lag, wantsSeat, hasArrived: true, awaySinceMs: NEVER });
    return member;
  }

  disconnect(member: Member, reason?: Obstacle): void {
    const { peer } = member;
    if (!peer) return;
    this.change(member, { peer: undefined, awaySinceMs: this.clock.now() });
    this.onDisconnect(peer);
    if (reason) dismiss(peer, reason);
  }

  /** For someone who leaves for good, without the usual hold. A match under way keeps their seat. */
  release(member: Member, reason?: Obstacle): void {
    this.disconnect(member, reason);
    this.change(member, { wantsSeat: false, awaySinceMs: this.clock.now() - HOLD_MS });
  }

  update(member: Member, change: Partial<Pick<Member, 'ready' | 'wantsSeat'>>): void {
    this.change(member, change);
  }

  handOver(heir: Member): void {
    this.currentHostId = heir.player.id;
  }

  /** Someone who leaves on purpose, or is put out, does not get the role back. */
  giveUpRole(playerId: string): void {
    if (this.currentHostId === playerId) this.currentHostId = null;
    if (this.absentHostId === playerId) this.absentHostId = undefined;
  }

  /** After a match that not everyone had a seat in, those who sat out come first. */
  takeTurns({ rules: { seats } }: Mode): void {
    const people = this.contenders.filter(isPerson);
    const played = people.filter((member) => this.seats.includes(member));
    // A mode for one player is its host's own game.
    if (seats.max === 1 || people.length <= seats.max) return;
    for (const member of played) {
      const entry = this.enrol(member.player);
      this.members.delete(member.player.id);
      this.members.set(member.player.id, entry);
    }
    this.seated = [...people.slice(played.length), ...played];
  }

  addBot(strength: Strength): void {
    let name = guestName();
    while (this.all.some(({ player }) => player.name === name)) name = guestName();
    this.seated.push(this.enrol({ id: newId(), name, bot: true, strength }));
  }

  /**
   * Works out the seats, passes on the host's role, and drops whoever has stayed away too long.
   * While a match is under way, its own list of players is the seats.
   */
  settle(mode: Mode, matchPlayers?: readonly Player[]): void {
    const nowMs = this.clock.now();
    const isHeld = (member: Member): boolean => nowMs < member.awaySinceMs + HOLD_MS;
    this.seated = matchPlayers?.map((player) => this.enrol(player)) ?? this.nextSeats(mode, isHeld);
    const { host } = this;
    const isUnfit = host?.peer !== undefined && this.venue.isStaff?.(host.peer) === false;
    if (!host || !isHeld(host) || isUnfit) {
      if (!isUnfit) this.absentHostId ??= host?.player.id;
      this.currentHostId = this.heir(isHeld)?.player.id ?? null;
    }
    for (const [id, member] of this.members) {
      if (!member.peer && !this.seats.includes(member) && !this.isHost(member))
        this.members.delete(id);
    }
  }

  private heir(isHeld: (member: Member) => boolean): Member | undefined {
    const { isStaff } = this.venue;
    if (isStaff) return this.connected.find(({ peer }) => isStaff(peer));
    const people = this.seats.filter((member) => member.wantsSeat && isPerson(member));
    return people.find((member) => member.peer) ?? people.find(isHeld);
  }

  private nextSeats({ takesBots, rules }: Mode, counts: (member: Member) => boolean): Member[] {
    const queue = [...new Set([...this.seats, ...this.all])].filter(
      (member) =>
        member.wantsSeat && counts(member) && (takesBots === true || !member.player.strength),
    );
    // A bot gives up its seat to a person.
    const peopleFirst = [...queue.filter(isPerson), ...queue.filter((member) => !isPerson(member))];
    const seated = new Set(peopleFirst.slice(0, rules.seats.max));
    return queue.filter((member) => seated.has(member));
  }

  private enrol(player: Player): Entry {
    const nowMs = this.clock.now();
    if (!this.names.has(player.id)) this.names.note(player);
    const tag = this.names.tagOf(player.id);
    const member = this.members.get(player.id) ?? {
      get player(): Player {
        return tag.shown;
      },
      get ownPlayer(): Player {
        return tag.own;
      },
      lag: new Lag(nowMs),
      awaySinceMs: isServerRun(player) ? NEVER : nowMs,
      hasArrived: false,
      wantsSeat: true,
      ready: false,
    };
    this.members.set(player.id, member);
    return member;
  }

  private change(member: Member, change: Partial<Omit<Entry, 'player' | 'ownPlayer'>>): void {
    Object.assign(member, change);
  }
}
