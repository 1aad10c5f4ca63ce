import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { describeOptions, gameIcon } from '../games/card.ts';
import { icon } from './icons.ts';
import type { RoomContext } from './room-context.ts';
import { brand } from './site-header.ts';

/** The bar above a board, in place of the site's own. */
export function roomBar({ room, card, game, connection, leave }: RoomContext): TemplateResult {
  const isUnderWay = room.phase !== 'lobby' && room.phase !== 'finished';
  const options = (isUnderWay && connection.replica?.match.options) || room.options;
  const details = [describeOptions(card, room.mode, { ...options })];
  if (game.seats.max > 1) details.push(msg(str`Room ${room.code}`));
  const saves = isUnderWay && room.seats.length === 1 && room.you === 0;
  const exit = saves ? msg('Save and exit') : msg('Leave');
  return html`<header class="bar room-bar">
    ${brand()}
    <button class="button quiet square narrow-only" aria-label=${exit} @click=${leave}>
      ${icon('close')}
    </button>
    <h1 class="row">${gameIcon(card)} ${card.modeTitle(room.mode)}</h1>
    <p class="muted push">${details.filter(Boolean).join(' · ')}</p>
    ${
      room.watchers > 0
        ? html`<span class="row muted watchers"
            >${icon('eye')} ${msg(str`${room.watchers} watching`)}</span
          >`
        : nothing
    }
    <button class="button small wide-only" @click=${leave}>${exit}</button>
  </header>`;
}
