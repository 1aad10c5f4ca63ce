import type { Player } from '../../shared/match/log.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { leave } from './play-commands.ts';
import type { Room } from './room.ts';

/** What concerns a player in whichever room they are. */
export type PlayerEvent =
  | { kind: 'seated'; playerId: string; code: string }
  | { kind: 'renamed'; player: Player }
  | { kind: 'expelled'; playerId: string };

export function applyPlayerEvent(news: PlayerEvent, room: Room): void {
  const member = room.roster.get(news.kind === 'renamed' ? news.player.id : news.playerId);
  if (!member) return;
  switch (news.kind) {
    case 'seated':
      // A player is live in one room only.
      if (news.code === room.code || !member.hasArrived || !member.wantsSeat) return;
      room.release(member, new Refusal('replaced', 'You joined another room'));
      break;
    case 'renamed':
      member.player = news.player;
      room.review();
      break;
    case 'expelled':
      leave(room, member);
      break;
  }
}
