import type { Player } from '../../shared/match/log.ts';
import { badgesOf, ownBadge } from '../../shared/protocol/badges.ts';
import type { RoomMessage } from '../../shared/protocol/server-messages.ts';
import type { ShownMatch } from './match-source.ts';

/** By player id, the name and the avatar that each has in one room or cup. */
export type Cast = ReadonlyMap<string, { name: string; badge: number }>;

/**
 * The name and avatar that a room last gave each player. A match and a result come with the names
 * of their own moment, and are shown with these.
 */
export class RoomPeople {
  private readonly known = new Map<string, { name: string; badge: number }>();
  private last:
    { from: readonly Player[]; shown: Pick<ShownMatch, 'players' | 'badges'> } | undefined;

  get cast(): Cast {
    return this.known;
  }

  learn({ seats, cup }: RoomMessage): void {
    for (const { player, badge } of [...seats, ...(cup?.table ?? [])]) {
      const before = this.known.get(player.id);
      if (before?.name !== player.name || before.badge !== badge) this.last = undefined;
      this.known.set(player.id, { name: player.name, badge });
    }
  }

  named(player: Player): Player {
    return { ...player, name: this.known.get(player.id)?.name ?? player.name };
  }

  badgeOf({ id }: Player): number {
    return this.known.get(id)?.badge ?? ownBadge(id);
  }

  /** Gives the same lists for as long as nothing changes, as this is asked on every frame. */
  seated(from: readonly Player[]): Pick<ShownMatch, 'players' | 'badges'> {
    if (this.last?.from !== from) {
      const badges = badgesOf(from, (id) => this.known.get(id)?.badge);
      this.last = { from, shown: { players: from.map((player) => this.named(player)), badges } };
    }
    return this.last.shown;
  }
}
