import type { PlayMode } from '../../shared/match/mode.ts';
import type { PlayRules } from '../../shared/match/rules.ts';
import type { RoomSettings } from '../../shared/protocol/client-messages.ts';
import type { RoomMessage } from '../../shared/protocol/server-messages.ts';
import type { GameCard, GameModule } from '../games/card.ts';
import type { RoomConnection } from '../net/room-connection.ts';
import type { OpenSession } from '../net/session.ts';

/** What the room page hands to the parts that it is made of. It is made anew on every change. */
export interface RoomContext {
  connection: RoomConnection;
  session: OpenSession;
  room: RoomMessage;
  mode: PlayMode;
  /** Those of the match on the screen, or else of the next one. */
  rules: PlayRules;
  card: GameCard;
  module: GameModule;
  isHost: boolean;
  /** The page only shows the room, as on a projector. */
  isBigScreen: boolean;
  /** It is a daily, and past the player's one ranked attempt. */
  isPractice: boolean;
  /** The next match, which a lone player may choose during this one. */
  next: Required<RoomSettings>;
  chooseNext: (settings: Required<RoomSettings>) => void;
  playAgain: () => void;
  showLobby: () => void;
  showHostMenu: (isShown: boolean) => void;
  /** Without leaving the room. */
  showReplay: (matchId: string) => void;
  sit: (seated: boolean) => void;
  leave: () => void;
}
