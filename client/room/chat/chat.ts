import './chat.css';
import { msg } from '@lit/localize';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { MAX_CHAT_LENGTH } from '../../../shared/protocol/limits.ts';
import type { ChatMessage } from '../../../shared/protocol/server-messages.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { avatar } from '../../ui/avatar.ts';
import { playerBadge, seatBadge } from '../../ui/badges.ts';
import { LightElement } from '../../ui/light-element.ts';

@customElement('gh-chat')
export class Chat extends LightElement {
  @property({ attribute: false }) connection!: RoomConnection;
  @property({ attribute: false }) lines: ChatMessage[] = [];
  /** In a match, the keys go back to the game after each line. */
  @property({ type: Boolean }) inPlay = false;
  @query('input') private field!: HTMLInputElement;
  @query('.chat-lines') private list!: HTMLElement;

  override render(): TemplateResult {
    return html`<div class="chat-lines" role="log" aria-label=${msg('Chat')} tabindex="0">
        ${this.lines.map((line) => this.renderLine(line))}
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
          placeholder=${msg('Message the room')}
          @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.field.blur()}
        />
        <button class="button" ?hidden=${this.inPlay}>${msg('Send')}</button>
      </form>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('lines')) this.list.scrollTop = this.list.scrollHeight;
  }

  private renderLine({ player, text }: ChatMessage): TemplateResult {
    const seat =
      this.connection.room?.seats.findIndex((seat) => seat.player.id === player.id) ?? -1;
    return html`<div class="chat-line">
      ${avatar(seat === -1 ? playerBadge(player) : seatBadge(seat))}
      <bdi class="name">${player.name}</bdi>
      <p><bdi>${text}</bdi></p>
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
