import type { ClientMessage } from '../../shared/protocol/client-messages.ts';
import type { ReconnectingSocket } from './reconnecting-socket.ts';

/** Two of these in a row do more than one. */
const CUMULATIVE: ClientMessage['type'][] = ['addBot', 'chat', 'input'];

/** Sends a player's commands to their room, so that none is doubled or goes missing unnoticed. */
export class CommandSender {
  /** The newest command that the server did not get, or that a lost socket may have swallowed. */
  undelivered: { isCertain: boolean } | undefined;
  /** The newest command, until the server next says something. */
  private unanswered: string | undefined;

  /** Says whether the command is on its way. */
  send(link: ReconnectingSocket, command: ClientMessage): boolean {
    const isOpen = link.state === 'open';
    this.undelivered = isOpen ? undefined : { isCertain: true };
    if (!isOpen) return false;
    const text = JSON.stringify(command);
    if (text !== this.unanswered || CUMULATIVE.includes(command.type)) link.send(command);
    this.unanswered = text;
    return true;
  }

  noteAnswer(): void {
    this.unanswered = undefined;
  }

  noteLostSocket(): void {
    if (this.unanswered) this.undelivered = { isCertain: false };
    this.unanswered = undefined;
  }
}
