import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ticksToMs } from '../../../shared/match/time.ts';
import { noteProgress } from '../../saves/unfinished-games.ts';
import type { RoomContext } from '../room-context.ts';

const BARELY_BEGUN_MS = 30_000;

/** Notes, as a room's page is left, whether its match would be missed. */
export class ProgressNote implements ReactiveController {
  constructor(
    host: ReactiveControllerHost,
    private readonly context: () => RoomContext | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.write);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.write);
    this.write();
  }

  private readonly write = (): void => {
    const context = this.context();
    if (context?.room.seats.length !== 1 || context.room.challenge) return;
    const { connection, module, room } = context;
    const scene = connection.scene();
    if (!scene || scene.state === 'over') return;
    const hasProgress = module.holdsWork?.(scene.view) ?? ticksToMs(scene.tick) > BARELY_BEGUN_MS;
    noteProgress(room, hasProgress);
  };
}
