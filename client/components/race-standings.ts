import './race-standings.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ticksToMs } from '../../shared/match/time.ts';
import { formatTime } from '../locales/format.ts';
import type { RoomConnection } from '../net/room-connection.ts';
import { avatar, playerName } from './avatar.ts';
import { seatBadge } from './badges.ts';
import { sectionHead } from './notices.ts';

/** How far one seat has got in a race. */
export interface Lane {
  /** What is left to do, in the game's own unit, out of `total`. */
  left: number;
  total: number;
  finishTick: number | null;
  isOut: boolean;
}

function compareLanes(a: Lane, b: Lane): number {
  const finishOf = (lane: Lane): number => lane.finishTick ?? Number.MAX_SAFE_INTEGER;
  return Number(a.isOut) - Number(b.isOut) || finishOf(a) - finishOf(b) || a.left - b.left;
}

export function placeInRace(lanes: Lane[], seat: number): number {
  return 1 + lanes.filter((lane) => compareLanes(lane, lanes[seat]) < 0).length;
}

function laneFigure({ left, finishTick, isOut }: Lane): string {
  if (finishTick !== null) return formatTime(ticksToMs(finishTick), 2);
  return isOut ? msg('Out') : String(left);
}

export function raceStandings(
  { replica, room }: RoomConnection,
  lanes: Lane[],
  unit: string,
): TemplateResult {
  const order = lanes.map((_, seat) => seat).sort((a, b) => compareLanes(lanes[a], lanes[b]));
  const row = (seat: number): TemplateResult | undefined => {
    const [lane, badge, isYou] = [lanes[seat], seatBadge(seat), seat === replica?.match.seat];
    const player = replica?.match.players[seat];
    const present = room?.seats.find((candidate) => candidate.player.id === player?.id);
    const done = Math.max(0, 1 - lane.left / lane.total);
    return (
      player &&
      html`<li class=${isYou ? 'you' : ''}>
        <span class="place">${placeInRace(lanes, seat)}</span>
        ${avatar(badge)}
        <div class="row who">
          ${playerName(present?.player ?? player, isYou)}
          ${present?.connected ? nothing : html`<span class="tag">${msg('Away')}</span>`}
        </div>
        <b class="figure">${laneFigure(lane)}</b>
        <div class="meter" .style=${`--done: ${done.toFixed(2)}; --colour: ${badge.colour}`}></div>
      </li>`
    );
  };
  return html`<section class="race-standings">
    ${sectionHead(msg('Standings'), unit)}
    <ol tabindex="0" aria-label=${msg('Standings')}>
      ${repeat(order, (seat) => seat, row)}
    </ol>
  </section>`;
}
