import type { TemplateResult } from 'lit';
import type { Rules } from '../../shared/match/rules.ts';
import type { GameCard } from '../games/card.ts';
import type { MatchSource, Scene } from '../net/match-source.ts';
import type { RoomContext } from '../room/room-context.ts';
import type { Tallies } from '../sound/sounds.ts';
import type { Stat } from './hud.ts';

/** Where a game's board is shown: in a room, or in the replay viewer. Made anew on every change. */
export interface PlayContext {
  source: MatchSource;
  rules: Rules;
  card: GameCard;
  /** The room, if the match is live. Without one nobody plays, and the seat is not the viewer's. */
  live?: RoomContext;
  /** In a replay, turns to another seat. */
  follow?: (seat: number) => void;
  pageContent(scene: Scene, content: GameContent): PageContent;
}

/** What a game shows. `PlayElement` arranges it for the screen that it is on. */
export interface GameContent {
  board: TemplateResult;
  /** The board's width over its height. */
  aspect: number;
  stats: Stat[];
  /** Lesser figures, under the stats. */
  readouts?: TemplateResult;
  /** Buttons for a seated player while the match is on. */
  actions?: unknown;
  pad: TemplateResult;
  /** The pad is wanted with a mouse too, and not only on a touch screen. */
  keepsPad?: boolean;
  /** Beside the board when there is company. */
  standings?: TemplateResult;
  /** Beside the board when there is room for it. */
  extra?: TemplateResult;
  /** A word on how the viewer's match has ended. */
  remark?: string;
  /** For a screen reader, which says it whenever it changes. */
  narration?: string;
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
