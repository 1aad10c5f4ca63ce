import './live-standings.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { avatar, playerName, presence } from './avatar.ts';
import { seatBadge } from './badges.ts';
import { sectionHead } from './notices.ts';
import type { Stage } from './stage.ts';

/** How one seat stands while the match is on. */
export interface Position {
  /** Null where nobody may know yet. */
  place: number | null;
  figure: string;
  /** How full its meter is, 0 to 1; null for no meter. */
  share: number | null;
}

/** `positions` go by seat, and `unit` names their figures. */
export function liveStandings(
  { source, live }: Stage,
  positions: Position[],
  unit: string,
): TemplateResult {
  const rankOf = (seat: number): number => positions[seat].place ?? positions.length;
  const order = positions.map((_, seat) => seat).sort((a, b) => rankOf(a) - rankOf(b));
  const row = (seat: number): TemplateResult | undefined => {
    const { place, figure, share } = positions[seat];
    const [badge, isOwn] = [seatBadge(seat), seat === source.match?.seat];
    const player = source.match?.players.at(seat);
    const present = live?.room.seats.find((candidate) => candidate.player.id === player?.id);
    const meter = `--done: ${share?.toFixed(2)}; --colour: ${badge.colour}`;
    return (
      player &&
      html`<li class=${classMap({ you: isOwn, ghost: player.ghost === true })}>
        <span class="place">${place}</span>
        ${avatar(badge)}
        <div class="row who">
          ${playerName(present?.player ?? player, isOwn && live !== undefined)}
          ${live && !player.ghost ? presence(present) : nothing}
        </div>
        <b class="figure">${figure}</b>
        ${share === null ? nothing : html`<div class="meter" .style=${meter}></div>`}
      </li>`
    );
  };
  return html`<section class="live-standings">
    ${sectionHead(msg('Standings'), unit)}
    <ol tabindex="0" aria-label=${msg('Standings')}>
      ${repeat(order, (seat) => seat, row)}
    </ol>
  </section>`;
}
