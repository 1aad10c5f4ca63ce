import type { Logger } from 'pino';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import type { LocalConnection } from '../rooms/connection.ts';
import type { Hall } from '../rooms/hall.ts';
import type { Peer } from '../rooms/peer.ts';
import { answerRequest, type RoomRequest } from '../rooms/room-handle.ts';
import type { Reply, ToOwner } from './messages.ts';
import type { Relay } from './relay.ts';

/** Other processes' sockets and requests for the rooms that run here. */
export class Inbound {
  /** By process, and then by link. */
  private readonly connections = new Map<string, Map<number, LocalConnection>>();

  constructor(
    private readonly relay: Pick<Relay, 'send' | 'sendFrame'>,
    private readonly hall: Hall,
    private readonly log: Logger,
  ) {}

  receive(from: string, message: ToOwner): void {
    switch (message[0]) {
      case 'attach':
        this.attach(from, message);
        break;
      case 'data':
        this.connections.get(from)?.get(message[1])?.receive(message[2]);
        break;
      case 'detach':
        this.detach(from, message[1], message[2]);
        break;
      case 'ask': {
        const [, question, code, ...asked] = message;
        void this.answer(code, ...asked).then((reply) =>
          this.relay.send(from, ['answer', question, reply]),
        );
        break;
      }
    }
  }

  lose(node: string): void {
    for (const link of this.connections.get(node)?.keys() ?? []) {
      this.detach(node, link, true);
      this.relay.send(node, ['close', link, CLOSE_TRY_AGAIN]);
    }
    this.connections.delete(node);
  }

  private attach(
    from: string,
    [, link, code, player, traits, wantsSeat]: Extract<ToOwner, { 0: 'attach' }>,
  ): void {
    const peer: Peer = {
      ...traits,
      send: (data) => this.relay.sendFrame(from, link, data),
      close: (closeCode) => this.relay.send(from, ['close', link, closeCode]),
    };
    const connection = this.hall.enter(this.hall.peek(code), player, peer, wantsSeat);
    if (connection)
      this.connections.set(
        from,
        (this.connections.get(from) ?? new Map<number, LocalConnection>()).set(link, connection),
      );
  }

  private detach(from: string, link: number, isInterrupted: boolean): void {
    const connection = this.connections.get(from)?.get(link);
    this.connections.get(from)?.delete(link);
    connection?.end(isInterrupted);
  }

  private async answer(code: string, ...asked: [RoomRequest, string, string?]): Promise<Reply> {
    try {
      const room = await this.hall.find(code);
      return room ? { value: await answerRequest(room, ...asked) } : { failed: true };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.code, message: error.message };
      this.log.warn({ err: error }, "Another process's request failed");
      return { failed: true };
    }
  }
}
