import type { Roster } from '../roster.ts';
import type { LiveMatch } from './live-match.ts';

/** The seat that a newcomer would get in a match under way: a new one, or else one that was left. */
export function vacantSeat({ match, isOver }: LiveMatch): number | undefined {
  const { rules, players, resigned } = match;
  if (!rules.join || isOver) return undefined;
  return players.length < rules.seats.max ? players.length : [...resigned].at(0);
}

/** In a game that people can drop into, seats everyone who is waiting, in their old seat if they had one. */
export function seatNewcomers(roster: Roster, live: LiveMatch): void {
  if (!live.match.rules.join) return;
  for (const member of roster.connected) {
    const own = roster.seatOf(member);
    const isPlaying = own !== null && !live.match.resigned.has(own);
    const seat = own ?? vacantSeat(live);
    if (!member.wantsSeat || isPlaying || seat === undefined) continue;
    live.join(seat, member.player);
    if (!live.isOver) roster.seats[seat] = member;
  }
}
