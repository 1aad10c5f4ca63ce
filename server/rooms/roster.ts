import type { Viewer } from '../../shared/match/game.ts';
import type { Player } from '../../shared/match/log.ts';
import { NEVER } from '../../shared/match/time.ts';
import type { Peer } from './peer.ts';

/** How long a seat and the host's role wait for someone whose connection has gone. */
export const HOLD_MS = 2 * 60_000;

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

  seatOf(member: Member): Viewer {
    const seat = this.seats.indexOf(member);
    return seat === -1 ? null : seat;
  }

  /** Finds a player, or adds them as someone who is expected but not connected. */
  enrol(player: Player, nowMs: number): Member {
    const member = this.members.get(player.id) ?? {
      player,
      awaySinceMs: nowMs,
      hasArrived: false,
      wantsSeat: true,
      ready: false,
    };
    this.members.set(player.id, member);
    return member;
  }

  /** Drops whoever has stayed away too long, passes on the host's role and fills free seats. */
  settle(nowMs: number, maxSeats: number, seatsAreFixed: boolean): void {
    const isHeld = (member: Member): boolean => nowMs < member.awaySinceMs + HOLD_MS;
    if (!seatsAreFixed) {
      const staying = this.seats.filter((member) => member.wantsSeat && isHeld(member));
      const waiting = this.all.filter((member) => member.wantsSeat && isHeld(member));
      this.seats = [...new Set([...staying, ...waiting])].slice(0, maxSeats);
    }
    const host = this.hostId === null ? undefined : this.get(this.hostId);
    if (!host || !isHeld(host)) {
      const heir = this.seats.find((member) => member.peer) ?? this.seats.find(isHeld);
      this.hostId = heir?.player.id ?? null;
    }
    for (const member of this.all) {
      const belongs = member.peer ?? (this.seats.includes(member) || this.isHost(member));
      if (!belongs) this.members.delete(member.player.id);
    }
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
