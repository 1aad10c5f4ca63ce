import './chat.ts';
import '../../ui/modal-dialog.ts';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { ChatMessage, RoomMessage } from '../../../shared/protocol/server-messages.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';

/** The way to the chat on a screen that has no room for it beside the board. */
@customElement('gh-chat-button')
export class ChatButton extends LightElement {
  @property({ attribute: false }) connection!: RoomConnection;
  @property({ attribute: false }) lines: ChatMessage[] = [];
  @property({ attribute: false }) room: RoomMessage | undefined;
  @state() private isOpen = false;
  private read = new Set<string>();

  protected override willUpdate(): void {
    if (this.isOpen || !this.hasUpdated) this.read = new Set(this.lines.map(({ id }) => id));
  }

  override render(): TemplateResult {
    const isUnread = this.lines.some(({ id }) => !this.read.has(id));
    return html`<button
        class="button quiet square narrow-only ${isUnread ? 'unread' : ''}"
        aria-label=${isUnread ? msg('Chat, with new messages') : msg('Chat')}
        @click=${() => (this.isOpen = true)}
      >
        ${icon('chat')}
      </button>
      ${this.isOpen ? this.renderChat() : nothing}`;
  }

  private renderChat(): TemplateResult {
    return html`<gh-modal-dialog
      .heading=${msg('Chat')}
      .content=${html`<gh-chat .connection=${this.connection} .lines=${this.lines} .room=${this.room}></gh-chat>`}
      .onClose=${() => (this.isOpen = false)}
    ></gh-modal-dialog>`;
  }
}
