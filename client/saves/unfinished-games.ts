import { msg } from '@lit/localize';
import { html } from 'lit';
import type { SavedGame } from '../../shared/protocol/api.ts';
import type { RoomMessage } from '../../shared/protocol/server-messages.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatDate } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { readPreference, writePreference } from '../preferences.ts';
import { navigate } from '../router.ts';
import { cancelButton, showDialog } from '../ui/dialogs.ts';

// The server keeps one unfinished game for each mode, so a new one displaces it. The player is
// asked first, unless this browser saw that game left when it had barely begun.

const barelyBegunKey = ({ game, mode }: { game: string; mode: string }): string =>
  `${game}.${mode}.barely-begun`;

export function noteProgress(room: RoomMessage, hasProgress: boolean): void {
  writePreference(barelyBegunKey(room), hasProgress ? '' : room.code);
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
