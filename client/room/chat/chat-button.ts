import './chat.ts';
import '../../ui/modal-dialog.ts';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { ChatMessage } from '../../../shared/protocol/server-messages.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';

/** How far a chat has got. It goes by content, because a reconnection sends every line again. */
const bookmarkOf = (lines: ChatMessage[]): string => `${lines.length} ${lines.at(-1)?.text}`;

/** The way to the chat on a screen that has no room for it beside the board. */
@customElement('gh-chat-button')
export class ChatButton extends LightElement {
  @property({ attribute: false }) connection!: RoomConnection;
  @property({ attribute: false }) lines: ChatMessage[] = [];
  @state() private isOpen = false;
  private readUpTo = '';

  protected override willUpdate(): void {
    if (this.isOpen || !this.hasUpdated) this.readUpTo = bookmarkOf(this.lines);
  }

  override render(): TemplateResult {
    const isUnread = this.lines.length > 0 && bookmarkOf(this.lines) !== this.readUpTo;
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
      .content=${html`<gh-chat .connection=${this.connection} .lines=${this.lines}></gh-chat>`}
      .onClose=${() => (this.isOpen = false)}
    ></gh-modal-dialog>`;
  }
}
