import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { ListedRoom } from '../../shared/protocol/api/site.ts';
import { accentOf, gameIcon, modesFor } from '../games/card.ts';
import { gameList, gameRow } from '../games/game-rows.ts';
import { CARDS } from '../games/registry.ts';
import { explain } from '../locales/errors.ts';
import { api } from '../net/api.ts';
import { Poller } from '../net/poller.ts';
import { openSession } from '../net/session.ts';
import { openRoom } from '../start/open-room.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { LightElement } from '../ui/light-element.ts';
import { staleNote } from '../ui/notices.ts';

const ROOMS_AT_FIRST = 3;

function roomRow(room: ListedRoom): TemplateResult | undefined {
  const note = [room.cup && msg('Cup'), room.host?.name, room.inPlay ? msg('In play') : '']
    .filter(Boolean)
    .join(' · ');
  return gameRow(
    room,
    note,
    html`<span class="muted">${room.seated}/${room.maxSeats}</span>
      <a class="button small ${room.joinable ? 'quiet' : ''}" href="r/${room.code}?watch=1"
        >${msg('Watch')}</a
      >
      ${room.joinable ? html`<a class="button small" href="r/${room.code}">${msg('Join')}</a>` : nothing}`,
  );
}

/** Quick play, and the rooms whose hosts have listed them. */
@customElement('gh-open-rooms')
export class OpenRooms extends LightElement {
  @state() private showsAll = false;
  private readonly opening = new AsyncAction(this);
  /** Null on a server that lists no rooms. */
  private readonly rooms = new Poller(this, async () =>
    (await openSession()).publicRooms ? (await api.rooms()).rooms : null,
  );

  override render(): TemplateResult {
    const quickButtons = CARDS.filter((card) => modesFor(card, 'quick').length > 0).map(
      (card) =>
        html`<button
          class="button accented-by-game"
          .style=${accentOf(card)}
          ?disabled=${this.opening.isBusy}
          @click=${() => this.opening.run(() => openRoom(card, 'quick'))}
        >
          ${gameIcon(card)} ${card.title()}
        </button>`,
    );
    const quickRow = html`<li>
      <div class="row quick-play" role="group" aria-label=${msg('Quick play')}>
        <b class="push">${msg('Quick play')}</b>${quickButtons}
      </div>
    </li>`;
    const rooms = this.rooms.value ?? [];
    const shown = this.showsAll ? rooms : rooms.slice(0, ROOMS_AT_FIRST);
    const more =
      shown.length < rooms.length
        ? html`<button class="link" @click=${() => (this.showsAll = true)}>
            ${msg(str`See all ${rooms.length}`)}
          </button>`
        : undefined;
    const none =
      this.rooms.value?.length === 0
        ? html`<li class="muted">
            ${msg('No room is listed just now. Quick play opens one, with bots.')}
          </li>`
        : nothing;
    const { error } = this.rooms;
    const trouble = error ? html`<li class="muted">${explain(error)}</li>` : nothing;
    return html`${gameList(msg('Open rooms'), [quickRow, shown.map(roomRow), none, trouble], '', more)}
    ${staleNote(this.rooms)} ${this.opening.renderError()}`;
  }
}
