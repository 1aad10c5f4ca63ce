import { isServerRun, type Player } from '../../shared/match/log.ts';
import type { Viewer } from '../../shared/match/rules.ts';
import type { Mode } from '../../shared/match/mode.ts';
import type { Strength } from '../../shared/match/strength.ts';
import { NEVER } from '../../shared/match/time.ts';
import { guestName } from '../guest-names.ts';
import { newId } from '../random-ids.ts';
import type { Peer } from './peer.ts';

/** How long a seat and the host's role wait for someone whose connection has gone. */
const HOLD_MS = 2 * 60_000;

export interface Member {
  player: Player;
  peer?: Peer;
  /** When the connection went; `NEVER` while there is one. */
  awaySinceMs: number;
  /** False for a room's creator until they first connect. */
  hasArrived: boolean;
  /** False for someone who asked to watch, or who has left. */
  wantsSeat: boolean;
  ready: boolean;
  /** As the bundled client last reported it. */
  roundTripMs?: number;
  /** When their last message came, and until when a late input counts against them. */
  heardAtMs: number;
  slowUntilMs: number;
}

/** A ghost counts as a bot here. */
export function isBot(member: Member): boolean {
  return isServerRun(member.player);
}

/** Who is in a room, who sits where, and who is host. */
export class Roster {
  /** While a match is on, a member's index here is their seat in it. */
  seats: Member[] = [];
  hostId: string | null = null;

  /** In order of arrival. */
  private readonly members = new Map<string, Member>();

  get(playerId: string): Member | undefined {
    return this.members.get(playerId);
  }

  get all(): Member[] {
    return [...this.members.values()];
  }

  get connected(): (Member & { peer: Peer })[] {
    return this.all.filter((member): member is Member & { peer: Peer } => !!member.peer);
  }

  get host(): Member | undefined {
    return this.hostId === null ? undefined : this.get(this.hostId);
  }

  seatOf(member: Member): Viewer {
    const seat = this.seats.indexOf(member);
    return seat === -1 ? null : seat;
  }

  /** Null too for someone who has stood up, although a match under way keeps their seat. */
  occupiedSeatOf(member: Member): Viewer {
    return member.wantsSeat ? this.seatOf(member) : null;
  }

  /** Finds a player, or adds them as someone who is expected but not connected. */
  enrol(player: Player, nowMs: number): Member {
    const member = this.members.get(player.id) ?? {
      player,
      awaySinceMs: isServerRun(player) ? NEVER : nowMs,
      heardAtMs: nowMs,
      slowUntilMs: 0,
      hasArrived: false,
      wantsSeat: true,
      ready: false,
    };
    this.members.set(player.id, member);
    return member;
  }

  /** Drops whoever has stayed away too long, passes on the host's role and fills free seats. */
  settle(nowMs: number, mode: Mode, seatsAreFixed: boolean): void {
    const isHeld = (member: Member): boolean => nowMs < member.awaySinceMs + HOLD_MS;
    if (!seatsAreFixed) {
      const queue = [...new Set([...this.seats, ...this.all])].filter(
        (member) =>
          member.wantsSeat &&
          isHeld(member) &&
          (mode.takesBots === true || !member.player.strength),
      );
      // A bot gives up its seat to a person.
      const seated = [...queue.filter((member) => !isBot(member)), ...queue.filter(isBot)].slice(
        0,
        mode.rules.seats.max,
      );
      this.seats = queue.filter((member) => seated.includes(member));
    }
    const { host } = this;
    if (!host || !isHeld(host)) {
      const people = this.seats.filter((member) => member.wantsSeat && !isBot(member));
      this.hostId =
        (people.find((member) => member.peer) ?? people.find(isHeld))?.player.id ?? null;
    }
    for (const member of this.all) {
      const belongs = member.peer ?? (this.seats.includes(member) || this.isHost(member));
      if (!belongs) this.members.delete(member.player.id);
    }
  }

  addBot(strength: Strength, nowMs: number): void {
    let name = guestName();
    while (this.all.some(({ player }) => player.name === name)) name = guestName();
    this.seats.push(this.enrol({ id: newId(), name, bot: true, strength }, nowMs));
  }

  /** When `settle` next has something to do by itself. */
  nextExpiryMs(nowMs: number): number {
    const expiries = this.all.map((member) => member.awaySinceMs + HOLD_MS);
    return Math.min(NEVER, ...expiries.filter((atMs) => atMs > nowMs));
  }

  isHost(member: Member): boolean {
    return member.player.id === this.hostId;
  }

  /** Gives up a member's seat and role without the usual hold. */
  release(member: Member, nowMs: number): void {
    member.wantsSeat = false;
    member.awaySinceMs = nowMs - HOLD_MS;
  }
}
