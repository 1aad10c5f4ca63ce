import './live-standings.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import type { Player } from '../../shared/match/log.ts';
import { hasOrder } from '../../shared/match/standings.ts';
import { getLocale } from '../locales/locale.ts';
import { avatar, presenceWord } from '../ui/avatar.ts';
import { badgesIn } from '../ui/badges.ts';
import { sectionHead } from '../ui/notices.ts';
import { CROWD_SEATS, type PlayContext } from './play-context.ts';

/** From this many seats on the rows are tighter, and in a crowd tighter still. */
const MANY_SEATS = 8;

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

/** Those who have no place yet fill the gap that the places leave, ahead of anyone who gave up. */
function bestFirst(positions: Position[]): number[] {
  const placed = positions
    .flatMap(({ place }, seat) => (place === null ? [] : { place, seat }))
    .sort((a, b) => a.place - b.place);
  const unplaced = [...positions.keys()].filter((seat) => positions[seat].place === null);
  const gap = placed.findIndex(({ place }, index) => place > index + 1);
  return placed.map(({ seat }) => seat).toSpliced(gap < 0 ? placed.length : gap, 0, ...unplaced);
}

/** `bySeat` is how the game's view has them, and `unit` names their figures. */
export function liveStandings(
  context: PlayContext,
  bySeat: Position[],
  unit: string,
): TemplateResult {
  const { source, live } = context;
  const positions = settled(context, bySeat);
  const order = bestFirst(positions);
  const badges = badgesIn(source);
  const people = [
    source.match?.seat,
    source.match?.players,
    source.match?.badges,
    live?.room,
    getLocale(),
  ];
  const who = (seat: number, player: Player): TemplateResult => {
    const present = live?.room.seats.find((candidate) => candidate.player.id === player.id);
    const { name, bot, ghost } = present?.player ?? player;
    const isYou = live !== undefined && seat === source.match?.seat;
    const tag = ghost ? msg('Ghost', { id: 'ghost-run' }) : isYou ? msg('You') : bot && msg('Bot');
    return html`${avatar(badges[seat])}
      <div class="row who">
        <bdi class="name" translate="no">${name}</bdi>
        <span class="tag">${tag ?? ''}</span>
        <span class="tag presence">${live && !ghost ? presenceWord(present) : ''}</span>
      </div>`;
  };
  const [many, crowd] = [positions.length >= MANY_SEATS, positions.length >= CROWD_SEATS];
  // A row keeps its rank and its elements, and only its words change. Moving or adding an element
  // would have the browser style the whole page again.
  const row = (seat: number): TemplateResult | undefined => {
    const { place, figure } = positions[seat];
    const player = source.match?.players.at(seat);
    return (
      player &&
      html`<li
        class=${classMap({ you: seat === source.match?.seat, ghost: player.ghost === true })}
      >
        <span class="place">${place}</span>
        ${guard([seat, ...people], () => who(seat, player))}
        <b class="figure" ?hidden=${!figure}>${figure}</b>
        ${meterOf(positions[seat], badges[seat].colour)}
      </li>`
    );
  };
  return html`<section class="live-standings">
    ${sectionHead(msg('Standings'), unit)}
    <ol class=${classMap({ many, crowd })} tabindex="0" aria-label=${msg('Standings')}>
      ${order.map(row)}
    </ol>
  </section>`;
}
