import { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import type { Visit } from '../rooms/connection.ts';
import type { Hall } from '../rooms/hall.ts';
import type { Peer } from '../rooms/peer.ts';
import { runErrand, type Errand } from '../rooms/room-handle.ts';
import type { Reply, ToOwner } from './messages.ts';
import type { Relay } from './relay.ts';

/** Other processes' sockets and requests for the rooms that run here. */
export class Inbound {
  /** By process, and then by link. */
  private readonly visits = new Map<string, Map<number, Visit>>();

  constructor(
    private readonly relay: Pick<Relay, 'send' | 'sendFrame'>,
    private readonly hall: Hall,
  ) {}

  receive(from: string, message: ToOwner): void {
    switch (message[0]) {
      case 'attach':
        this.attach(from, message);
        break;
      case 'data':
        this.visits.get(from)?.get(message[1])?.receive(message[2]);
        break;
      case 'detach':
        this.detach(from, message[1], message[2]);
        break;
      case 'ask': {
        const [, question, code, errand, playerId] = message;
        void this.answer(code, errand, playerId).then((reply) =>
          this.relay.send(from, ['answer', question, reply]),
        );
        break;
      }
    }
  }

  lose(node: string): void {
    for (const link of this.visits.get(node)?.keys() ?? []) {
      this.detach(node, link, true);
      this.relay.send(node, ['close', link, CLOSE_TRY_AGAIN]);
    }
    this.visits.delete(node);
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
    const visit = this.hall.enter(this.hall.peek(code), player, peer, wantsSeat);
    if (visit)
      this.visits.set(from, (this.visits.get(from) ?? new Map<number, Visit>()).set(link, visit));
  }

  private detach(from: string, link: number, isInterrupted: boolean): void {
    const visit = this.visits.get(from)?.get(link);
    this.visits.get(from)?.delete(link);
    if (isInterrupted) visit?.interrupt();
    else visit?.end();
  }

  private async answer(code: string, errand: Errand, playerId: string): Promise<Reply> {
    try {
      const room = await this.hall.find(code);
      return room ? { value: await runErrand(room, errand, playerId) } : { failed: true };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.code, message: error.message };
      this.hall.services.log.warn({ err: error }, "Another process's request failed");
      return { failed: true };
    }
  }
}
