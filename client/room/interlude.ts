import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RoomConnection } from '../net/room-connection.ts';

/** Long enough to see how a round ended, and short enough to leave most of a break for the table. */
const RESULT_MS = 4000;

/** What a page shows for a while between two matches: a cup round's last board, or a replay. */
export class Interlude implements ReactiveController {
  replayId: string | undefined;
  /** The match that this page has shown under way, until its end has been seen too. */
  private boardId: string | undefined;
  private timer: number | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly connection: () => RoomConnection | undefined,
  ) {
    host.addController(this);
  }

  get showsBoard(): boolean {
    return this.boardId !== undefined && this.boardId === this.connection()?.room?.match?.id;
  }

  hostUpdate(): void {
    const room = this.connection()?.room;
    if (room?.phase === 'finished') {
      this.timer ??= window.setTimeout(() => this.leaveBoard(), RESULT_MS);
    } else if (room?.match) {
      this.hostDisconnected();
      [this.boardId, this.replayId] = [room.match.id, undefined];
    }
  }

  hostDisconnected(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
  }

  async showReplay(matchId: string | undefined): Promise<void> {
    if (matchId) await import('../replay/stored-replay.ts');
    this.replayId = matchId;
    this.host.requestUpdate();
  }

  private leaveBoard(): void {
    this.boardId = undefined;
    if (this.connection()?.room?.cup) this.host.requestUpdate();
  }
}
