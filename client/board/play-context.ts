import type { TemplateResult } from 'lit';
import type { Standing } from '../../shared/match/placing.ts';
import type { PlayRules } from '../../shared/match/rules.ts';
import type { RoomMessage } from '../../shared/protocol/server-messages.ts';
import type { Bindings } from '../input/bindings.ts';
import type { MatchSource, Scene } from '../net/match-source.ts';
import type { RoomConnection } from '../net/room-connection.ts';
import type { Tallies } from '../sound/sounds.ts';
import type { Stat } from './hud.ts';

/** From this many seats on, a match is a crowd. */
export const CROWD_SEATS = 15;

/** Where a game's board is shown: in a room, or in the replay viewer. Made anew on every change. */
export interface PlayContext {
  source: MatchSource;
  rules: PlayRules;
  /** Once the match on the screen has ended. */
  finalStandings?: Standing[];
  /** The room, if the match is live. Without one nobody plays, and the seat is not the viewer's. */
  live?: LiveRoom;
  /** The page only shows the match, as on a projector. */
  isBigScreen?: boolean;
  /** In a replay, turns to another seat. */
  follow?: (seat: number) => void;
  pageContent(scene: Scene, content: GameContent): PageContent;
}

/** What a board needs of the room that it is played in. */
interface LiveRoom {
  connection: RoomConnection;
  room: RoomMessage;
  isHost: boolean;
  bindings: Bindings;
  /** The player's seat in the match, or before there is one, in the room. */
  seat(): number | null;
  togglePause(scene: Scene | undefined): void;
  playAgain: () => void;
  /** Draws a lone player's choice of what comes next. */
  nextGame(): unknown;
}

/** Where a seat stands whose play has ended. */
export interface Done {
  hasResigned: boolean;
  /** If the match ended now; null in a team, or where nobody may know yet. */
  place: number | null;
}

/** What a game shows. `PlayElement` arranges it for the screen that it is on. */
export interface GameContent {
  /** A big screen may do without. */
  board?: TemplateResult;
  /** A big screen gives the standings more room than such a board. */
  showsLittle?: boolean;
  /** The board's width over its height. */
  aspect: number;
  stats: Stat[];
  /** Lesser figures, under the stats. */
  readouts?: unknown;
  /** In a replay, a way to work on the position that is shown. */
  study?: () => unknown;
  /** Buttons for a seated player while the match is on. */
  actions?: unknown;
  pad: TemplateResult;
  /** The pad is wanted with a mouse too, and not only on a touch screen. */
  keepsPad?: boolean;
  /** Beside the board when there is company. */
  standings?: () => TemplateResult;
  /** In their place: the others' boards, which move. */
  rivals?: TemplateResult;
  /** Beside the board when there is room for it. */
  extra?: TemplateResult;
  /** Set once nothing is left for the viewer's seat to do. */
  done?: Done;
  /** For a lone run for points that came to its proper end, and was not lost. */
  headline?: string;
  /** A word on how the viewer's match has ended. */
  remark?: string;
  /** For a screen reader, which says it whenever it changes. */
  narration?: unknown;
  /** Of the player's own play. */
  sounds?: Tallies;
}

/** What a room or the replay viewer puts around a game's content. */
export interface PageContent {
  /** For the style sheets. */
  state: Scene['state'] | 'idle' | 'finished' | 'replayed';
  /** Under the standings, and at the foot of that column. */
  aside?: unknown;
  chat?: unknown;
  /** Over the board. */
  overlay?: unknown;
  hidesStats?: boolean;
  /** Beside the stats. */
  stopButton?: unknown;
  /** Under the stats. */
  panel: unknown;
}
