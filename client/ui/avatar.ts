import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../shared/match/log.ts';
import type { Strength } from '../../shared/match/strength.ts';
import type { Seat } from '../../shared/protocol/server-messages.ts';
import { BADGE_INK, type Badge } from './badges.ts';

export function avatar({ colour, shape }: Badge): TemplateResult {
  // One path, whose stroke rounds the cells: a list of forty lays out far sooner than with rects.
  const squares = shape.flatMap((row, y) =>
    Array.from(row, (mark, x) => (mark === '#' ? `M${x}.2 ${y}.2h.6v.6h-.6z` : '')),
  );
  return html`<svg class="avatar" viewBox="-0.7 -0.7 4.4 4.4" aria-hidden="true">
    <rect x="-1" y="-1" width="5" height="5" fill=${colour} />
    <path
      d=${squares.join('')}
      fill=${BADGE_INK}
      stroke=${BADGE_INK}
      stroke-width="0.32"
      stroke-linejoin="round"
    />
  </svg>`;
}

/** Isolated, so that a right-to-left name cannot reorder the row around it. */
export function playerName(player: Player, isYou = false): TemplateResult {
  const strength = player.strength && ` · ${strengthName(player.strength)}`;
  return html`<bdi class="name" translate="no">${player.name}</bdi>
    ${isYou && !player.ghost ? html`<span class="tag">${msg('You')}</span>` : nothing}
    ${player.ghost ? html`<span class="tag">${msg('Ghost', { id: 'ghost-run' })}</span>` : nothing}
    ${player.bot ? html`<span class="tag">${msg('Bot')}<span class="strength">${strength}</span></span>` : nothing}`;
}

export function strengthName(strength: Strength): string {
  return { easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard'), expert: msg('Expert') }[
    strength
  ];
}

/** Says nothing of someone whose connection is fine. Without a seat, they have left the room. */
export function presenceWord(seat: Seat | undefined): string {
  if (!seat?.connected) return msg('Away');
  return seat.lagging ? msg('Lagging') : '';
}

export function presence(seat: Seat | undefined): TemplateResult | undefined {
  const word = presenceWord(seat);
  return word ? html`<span class="tag presence">${word}</span>` : undefined;
}
