import '../start/play-buttons.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { ErrorMessage } from '../../shared/protocol/server-messages.ts';
import { codePath } from '../addresses.ts';
import { accentOf, modesFor } from '../games/card.ts';
import { CARDS } from '../games/registry.ts';
import { explainRefusal } from '../locales/errors.ts';
import { notice } from '../ui/notices.ts';

/** Why a page is not, or no longer, in its room. */
export function closedNotice(
  error: ErrorMessage | undefined,
  reconnect: () => void,
): TemplateResult {
  const text = explainRefusal(error ?? { code: 'internal' });
  const home = html`<a class="button" href="./">${msg('Pick a board')}</a>`;
  if (error?.code === 'no_room' || error?.code === 'bad_code') {
    const offers = CARDS.filter((card) => modesFor(card, 'together').length > 0).map(
      (card) =>
        html`<li
          class="card stack accented-by-game"
          .style=${accentOf(card)}
          aria-label=${card.title()}
        >
          <h2>${card.title()}</h2>
          <gh-play-buttons .card=${card}></gh-play-buttons>
        </li>`,
    );
    return html`${notice(msg('There is no such room'), `${text} ${msg('You can open a new one.')}`, home)}
      <ul class="row wrap room-offers">
        ${offers}
      </ul>`;
  }
  if (error?.code === 'player_left')
    return notice(msg('The player has left'), msg('Their game is kept for them.'), home);
  if (error?.code === 'not_member') {
    const signIn = html`<a class="button solid" href=${codePath()}
      >${msg('I have a personal code')}</a
    >`;
    return notice(msg('You cannot join this room'), text, html`${signIn}${home}`);
  }
  if (error && ['removed', 'locked', 'listed_member', 'room_closed'].includes(error.code)) {
    return notice(msg('You cannot join this room'), text, home);
  }
  const retry = error?.code === 'replaced' ? reconnect : () => location.reload();
  return notice(
    msg('This tab has left the room'),
    text,
    html`<button class="button solid" @click=${retry}>${msg('Play here')}</button>${home}`,
  );
}
