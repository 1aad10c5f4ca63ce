import type { Player } from '../../shared/match/log.ts';
import type { ErrorCode } from '../../shared/protocol/refusal.ts';
import type { Load } from '../rooms/cluster.ts';
import type { Listing } from '../rooms/listing.ts';
import type { Peer } from '../rooms/peer.ts';
import type { PlayerEvent } from '../rooms/people/player-events.ts';
import type { RoomRequest } from '../rooms/room-handle.ts';

// Processes of two releases meet in a rolling upgrade, so these only ever gain fields and kinds,
// and a kind that is not known is ignored. A link is one relayed socket, numbered by its holder.

export type Data = string | Uint8Array;

export type Reply = { value: unknown } | { refusal: ErrorCode; message: string } | { failed: true };

/** From the process that holds a socket or a request, to the one that runs the room. */
export type ToOwner =
  | [
      kind: 'attach',
      link: number,
      code: string,
      player: Player,
      peer: Pick<Peer, 'format' | 'address' | 'attempt' | 'membership'>,
      wantsSeat: boolean,
    ]
  | [kind: 'data', link: number, data: Data]
  | [kind: 'detach', link: number, isInterrupted: boolean]
  | [
      kind: 'ask',
      question: number,
      code: string,
      request: RoomRequest,
      playerId: string,
      subject?: string,
    ];

export type ToHolder =
  | [kind: 'frame', links: number[], data: Data]
  | [kind: 'close', link: number, code: number]
  | [kind: 'answer', question: number, reply: Reply];

type ToAll =
  | [kind: 'news', event: PlayerEvent]
  | [kind: 'offers', listings: Listing[], load?: Load]
  | [kind: 'retired', node: string];

export type Message = ToOwner | ToHolder | ToAll;
