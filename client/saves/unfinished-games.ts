import { msg } from '@lit/localize';
import { html, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { ticksToMs } from '../../shared/match/time.ts';
import type { SavedGame } from '../../shared/protocol/api.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatDate } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { readPreference, writePreference } from '../preferences.ts';
import type { RoomContext } from '../room/room-context.ts';
import { navigate } from '../router.ts';
import { cancelButton, showDialog } from '../ui/dialogs.ts';

// The server keeps one unfinished game for each mode, so a new one displaces it. The player is
// asked first, unless this browser saw that game left when it had barely begun.

const BARELY_BEGUN_MS = 30_000;

const barelyBegunKey = ({ game, mode }: { game: string; mode: string }): string =>
  `${game}.${mode}.barely-begun`;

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
    writePreference(barelyBegunKey(room), hasProgress ? '' : room.code);
  };
}

/** False if the player would rather keep the mode's unfinished game, or has gone back to it. */
export async function mayDisplace(game: string, mode: string): Promise<boolean> {
  // Play goes on while the database is away, so no failure here may stop it.
  const overview = await api.overview().catch(() => undefined);
  const kept = overview?.saved.find(
    (saved) => saved.game === game && saved.mode === mode && !saved.daily,
  );
  if (!kept || readPreference(barelyBegunKey(kept)) === kept.code) return true;
  const answer = await offerToResume(kept);
  if (answer === 'resume') navigate(`r/${kept.code}`);
  if (answer === 'replace') await api.discard(kept.code).catch(() => undefined);
  return answer === 'replace';
}

function offerToResume(kept: SavedGame): Promise<string> {
  const resume = html`<button class="button primary" value="resume">${msg('Resume')}</button>`;
  return showDialog(
    msg('You have an unfinished game'),
    (dialog) =>
      html`<form method="dialog" class="stack">
        <ul class="rows">
          ${gameRow(kept, formatDate(kept.savedAt), resume)}
        </ul>
        <p class="muted">${msg('One is kept for each mode, so another would take its place.')}</p>
        <div class="row even">
          ${cancelButton(dialog)}
          <button class="button" value="replace">${msg('Replace it')}</button>
        </div>
      </form>`,
  );
}
