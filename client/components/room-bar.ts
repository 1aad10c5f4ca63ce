import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { gameIcon } from '../games/card.ts';
import { describeOptions } from '../games/options.ts';
import { confirmed } from './dialogs.ts';
import { icon } from './icons.ts';
import type { RoomContext } from './room-context.ts';
import { brand } from './site-header.ts';

/** The bar above a board, in place of the site's own. */
export function roomBar({
  room,
  card,
  game,
  connection,
  isHost,
  leave,
}: RoomContext): TemplateResult {
  const isUnderWay = room.phase !== 'lobby' && room.phase !== 'finished';
  const options = (isUnderWay && connection.replica?.match.options) || room.options;
  const details = [describeOptions(card, room.mode, { ...options })];
  if (game.seats.max > 1) details.push(msg(str`Room ${room.code}`));
  const watching = room.watcherCount - (isHost && room.you === null ? 1 : 0);
  const saves = isUnderWay && room.seats.length === 1 && room.you === 0;
  const end = async (): Promise<void> => {
    const text = msg('It ends for everyone, with the standings so far.');
    if (await confirmed(msg('End the match?'), text, msg('End match')))
      connection.send({ type: 'end' });
  };
  const exit = saves ? msg('Save and exit') : msg('Leave');
  return html`<header class="bar room-bar">
    ${brand()}
    <button class="button quiet square narrow-only" aria-label=${exit} @click=${leave}>
      ${icon('close')}
    </button>
    <h1 class="row">${gameIcon(card)} ${card.modeTitle(room.mode)}</h1>
    <p class="muted push">${details.filter(Boolean).join(' · ')}</p>
    ${
      watching > 0
        ? html`<span class="row muted watchers"
            >${icon('eye')} <span>${msg(str`${watching} watching`)}</span></span
          >`
        : nothing
    }
    ${isHost && isUnderWay && !saves ? html`<button class="button small" @click=${end}>${msg('End match')}</button>` : nothing}
    <button class="button small wide-only" @click=${leave}>${exit}</button>
  </header>`;
}
