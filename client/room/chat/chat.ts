import '../../ui/report-button.ts';
import './chat.css';
import { msg, str } from '@lit/localize';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_CHAT_LENGTH } from '../../../shared/protocol/limits.ts';
import type { ChatMessage, RoomMessage } from '../../../shared/protocol/server-messages.ts';
import { caller } from '../../net/api.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { avatar } from '../../ui/avatar.ts';
import { badgeNumbered } from '../../ui/badges.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';

@customElement('gh-chat')
export class Chat extends LightElement {
  @property({ attribute: false }) connection!: RoomConnection;
  @property({ attribute: false }) lines: ChatMessage[] = [];
  @property({ attribute: false }) room: RoomMessage | undefined;
  /** In a match, the keys go back to the game after each line. */
  @property({ type: Boolean }) inPlay = false;
  @query('input') private field!: HTMLInputElement;
  @query('.chat-lines') private list!: HTMLElement;

  override render(): TemplateResult {
    const isMuted = this.room?.muted.includes(caller.playerId ?? '') === true;
    return html`<div class="chat-lines" role="log" aria-label=${msg('Chat')} tabindex="0">
        ${repeat(
          this.lines,
          ({ id }) => id,
          (line) => this.renderLine(line),
        )}
        <p class="muted" ?hidden=${this.inPlay || this.lines.length > 0}>
          ${msg('Nobody has said anything yet.')}
        </p>
      </div>
      <form class="row" @submit=${this.send}>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          maxlength=${MAX_CHAT_LENGTH}
          aria-label=${msg('Message the room')}
          placeholder=${isMuted ? msg('The host has muted you.') : msg('Message the room')}
          ?disabled=${isMuted}
          @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.field.blur()}
        />
        <button class="button" ?hidden=${this.inPlay || isMuted}>${msg('Send')}</button>
      </form>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('lines')) this.list.scrollTop = this.list.scrollHeight;
  }

  private renderLine({ id, player, text }: ChatMessage): TemplateResult {
    const { connection } = this;
    const label = msg(str`Delete this line by ${player.name}`);
    return html`<div class="chat-line">
      ${avatar(badgeNumbered(connection.people.badgeOf(player)))}
      <bdi class="name">${player.name}</bdi>
      <p><bdi>${text}</bdi></p>
      <gh-report-button
        .report=${{ kind: 'chat', code: this.room?.code ?? '', lineId: id } as const}
        .player=${player}
      ></gh-report-button>
      <button
        class="button quiet small square"
        ?hidden=${!this.room?.can.includes('moderate')}
        aria-label=${label}
        title=${label}
        @click=${() => connection.send({ type: 'deleteLine', id })}
      >
        ${icon('close')}
      </button>
    </div>`;
  }

  private send(event: SubmitEvent): void {
    event.preventDefault();
    const text = this.field.value;
    // The line stays in the field until there is a connection to send it on.
    if (text.trim() && !this.connection.send({ type: 'chat', text })) return;
    this.field.value = '';
    if (this.inPlay) this.field.blur();
  }
}
