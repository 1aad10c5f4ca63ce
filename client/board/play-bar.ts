import './play-bar.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { RoomMessage } from '../../shared/protocol/server-messages.ts';
import { icon } from '../ui/icons.ts';
import { brand } from '../ui/site-header.ts';

interface PlayBarContent {
  gameIcon: TemplateResult;
  title: string;
  /** What kind of match it is. Of these and of the details, the empty ones are left out. */
  tags: string[];
  details: string[];
  /** Before the way out. */
  extra?: unknown;
  exit: { label: string; act: () => unknown };
}

export function challengeName(challenge: RoomMessage['challenge'], isPractice = false): string {
  if (challenge === 'daily') return isPractice ? msg('Practice') : msg('Daily challenge');
  if (challenge === 'seed') return msg('Challenge');
  return challenge === 'ghost' ? msg('Ghost race') : '';
}

/** The bar above a board, in place of the site's own. */
export function playBar({
  gameIcon,
  title,
  tags,
  details,
  extra,
  exit,
}: PlayBarContent): TemplateResult {
  return html`<header class="bar stage-bar">
    ${brand()}
    <button class="button quiet square narrow-only" aria-label=${exit.label} @click=${exit.act}>
      ${icon('close')}
    </button>
    <h1 class="row">${gameIcon} <span>${title}</span></h1>
    <p class="muted push">
      ${tags.filter(Boolean).map((tag) => html`<span class="tag">${tag}</span>`)}
      <span class="details">${details.filter(Boolean).join(' · ')}</span>
    </p>
    ${extra}
    <button class="button small wide-only" @click=${exit.act}>${exit.label}</button>
  </header>`;
}
