import './live-standings.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { hasOrder } from '../../shared/match/standings.ts';
import { getLocale } from '../locales/locale.ts';
import { avatar, playerName, presence } from '../ui/avatar.ts';
import { badgesIn } from '../ui/badges.ts';
import { sectionHead } from '../ui/notices.ts';
import type { PlayContext } from './play-context.ts';

/** From these numbers of seats on, the rows are tighter. */
const MANY_SEATS = 8;
const CROWD_SEATS = 15;
/** A crowd's order changes on most frames, which nobody can read and which is slow to lay out. */
const CROWD_REFRESH_MS = 500;

/** How one seat stands while the match is on. */
export interface Position {
  /** Null where nobody may know yet. */
  place: number | null;
  figure: string;
  /** How full its meter is, 0 to 1; null for no meter. */
  share: number | null;
  /** Makes the meter a row of boxes with these faces, for progress that goes by a few steps. */
  faces?: unknown[];
}

function meterOf({ share, faces }: Position, colour: string): unknown {
  if (share === null) return nothing;
  const style = `--done: ${share.toFixed(2)}; --colour: ${colour}`;
  if (!faces) return html`<div class="meter" .style=${style}></div>`;
  const passed = Math.round(share * faces.length);
  return html`<div class="pips" role="img" aria-label="${passed}/${faces.length}" .style=${style}>
    ${faces.map((face, index) => html`<span class=${index < passed ? 'passed' : ''}>${face}</span>`)}
  </div>`;
}

/** At the end the result has the last word, as it may go by what was secret until then. */
function settled({ finalStandings, rules }: PlayContext, positions: Position[]): Position[] {
  if (!finalStandings) return positions;
  const placed = hasOrder(finalStandings, rules) ? finalStandings : [];
  return positions.map((position, seat) => ({
    ...position,
    place: placed.find((standing) => standing.seat === seat)?.place ?? null,
  }));
}

/** `bySeat` is how the game's view has them, and `unit` names their figures. */
export function liveStandings(
  context: PlayContext,
  bySeat: Position[],
  unit: string,
): TemplateResult {
  const { source, live } = context;
  const positions = settled(context, bySeat);
  const rankOf = (seat: number): number => positions[seat].place ?? positions.length;
  const order = positions.map((_, seat) => seat).sort((a, b) => rankOf(a) - rankOf(b));
  const row = (seat: number): TemplateResult | undefined => {
    const { place, figure } = positions[seat];
    const [badge, isOwn] = [badgesIn(source)[seat], seat === source.match?.seat];
    const player = source.match?.players.at(seat);
    const present = live?.room.seats.find((candidate) => candidate.player.id === player?.id);
    return (
      player &&
      html`<li class=${classMap({ you: isOwn, ghost: player.ghost === true })}>
        <span class="place">${place}</span>
        ${avatar(badge)}
        <div class="row who">
          ${playerName(present?.player ?? player, isOwn && live !== undefined)}
          ${live && !player.ghost ? presence(present) : nothing}
        </div>
        <b class="figure" ?hidden=${!figure}>${figure}</b>
        ${meterOf(positions[seat], badge.colour)}
      </li>`
    );
  };
  const people = [
    source.match?.seat,
    source.match?.players,
    source.match?.badges,
    live?.room,
    getLocale(),
  ];
  // This runs on every frame, and a row changes on few of them.
  const guardedRow = (seat: number): unknown => {
    const { place, figure, share } = positions[seat];
    return guard([place, figure, share, ...people], () => row(seat));
  };
  const [many, crowd] = [positions.length >= MANY_SEATS, positions.length >= CROWD_SEATS];
  const moment =
    crowd && live && !context.finalStandings
      ? Math.floor(performance.now() / CROWD_REFRESH_MS)
      : positions;
  return html`<section class="live-standings">
    ${sectionHead(msg('Standings'), unit)}
    <ol class=${classMap({ many, crowd })} tabindex="0" aria-label=${msg('Standings')}>
      ${guard([moment, ...people], () => repeat(order, (seat) => seat, guardedRow))}
    </ol>
  </section>`;
}
