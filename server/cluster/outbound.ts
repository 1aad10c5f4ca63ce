import type { Player } from '../../shared/match/log.ts';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { CLOSE_TRY_AGAIN } from '../../shared/protocol/server-messages.ts';
import type { Connection } from '../rooms/connection.ts';
import { dismiss, type Peer } from '../rooms/peer.ts';
import type { PlayerEvent } from '../rooms/people/player-events.ts';
import type { Answer, RoomHandle, RoomRequest } from '../rooms/room-handle.ts';
import type { Reply, ToHolder } from './messages.ts';
import type { Relay } from './relay.ts';

const ANSWER_MS = 2000;

/** This process's sockets and requests whose rooms run elsewhere. */
export class Outbound {
  private readonly links = new Map<number, { node: string; peer: Peer; player: Player }>();
  private readonly questions = new Map<number, { node: string; settle(reply: Reply): void }>();
  private lastNumber = 0;

  constructor(private readonly relay: Pick<Relay, 'send'>) {}

  handleOf(node: string, code: string): RoomHandle {
    return {
      ask: (...question) => this.ask(node, code, ...question),
      enter: (player, peer, wantsSeat) => this.attach(node, code, player, peer, wantsSeat),
    };
  }

  receive(message: ToHolder): void {
    switch (message[0]) {
      case 'frame':
        for (const link of message[1]) this.links.get(link)?.peer.send(message[2]);
        break;
      case 'close':
        this.links.get(message[1])?.peer.close(message[2]);
        break;
      case 'answer':
        this.questions.get(message[1])?.settle(message[2]);
        break;
    }
  }

  /** A connection's player has the name that its room shows. */
  apply(event: PlayerEvent): void {
    if (event.kind !== 'renamed') return;
    for (const relayed of this.links.values())
      if (relayed.player.id === event.player.id) relayed.player = event.player;
  }

  /** The clients connect again, and so get a whole view and any result that they missed. */
  lose(lostNode: string): void {
    for (const [link, { node, peer }] of this.links) {
      if (node !== lostNode) continue;
      this.detach(link, true);
      peer.close(CLOSE_TRY_AGAIN);
    }
    for (const question of this.questions.values()) {
      if (question.node === lostNode) question.settle({ failed: true });
    }
  }

  private attach(
    node: string,
    code: string,
    player: Player,
    peer: Peer,
    wantsSeat: boolean,
  ): Connection {
    const link = ++this.lastNumber;
    const relayed = { node, peer, player };
    this.links.set(link, relayed);
    const { format, address, attempt, membership } = peer;
    const traits = { format, address, attempt, membership };
    this.relay.send(node, ['attach', link, code, player, traits, wantsSeat]);
    return {
      get player() {
        return relayed.player;
      },
      receive: (data) => {
        // One byte past the limit is enough for the owner to refuse it.
        const limited =
          data.length > MAX_MESSAGE_BYTES ? data.slice(0, MAX_MESSAGE_BYTES + 1) : data;
        if (this.links.has(link)) this.relay.send(node, ['data', link, limited]);
      },
      end: () => this.detach(link, false),
      cutShort: (reason) => {
        dismiss(peer, reason);
        this.detach(link, false);
      },
    };
  }

  private detach(link: number, isInterrupted: boolean): void {
    const node = this.links.get(link)?.node;
    this.links.delete(link);
    if (node !== undefined) this.relay.send(node, ['detach', link, isInterrupted]);
  }

  private async ask<Name extends RoomRequest>(
    node: string,
    code: string,
    request: Name,
    playerId: string,
    subject?: string,
  ): Promise<Answer<Name>> {
    const question = ++this.lastNumber;
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<Reply>((settle) => {
      timer = setTimeout(settle, ANSWER_MS, { failed: true });
      this.questions.set(question, { node, settle });
      this.relay.send(node, ['ask', question, code, request, playerId, subject]);
    });
    clearTimeout(timer);
    this.questions.delete(question);
    if ('refusal' in reply) throw new Refusal(reply.refusal, reply.message);
    if ('failed' in reply) throw new Error('The process that runs the room gave no answer');
    return reply.value as Answer<Name>;
  }
}
