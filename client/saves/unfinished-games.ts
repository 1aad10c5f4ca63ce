import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { SavedGame } from '../../shared/protocol/api/site.ts';
import { MAX_UNFINISHED_GAMES } from '../../shared/protocol/limits.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatDate } from '../locales/format.ts';
import { getLocale } from '../locales/locale.ts';
import { api } from '../net/api.ts';
import { cancelButton, showDialog } from '../ui/dialogs.ts';

/** The code of the game that the player has chosen to end. It ends only once the new one exists. */
let chosenCode = '';

/** At the limit, asks which unfinished game is to end. False if the player would rather keep all. */
export async function mayStartAnother(): Promise<boolean> {
  // Play goes on while the database is away, so no failure here may stop it.
  const overview = await api.overview().catch(() => undefined);
  const kept = overview?.saved.filter(({ daily, untouched }) => !daily && !untouched) ?? [];
  if (kept.length < MAX_UNFINISHED_GAMES) {
    chosenCode = '';
    return true;
  }
  chosenCode = await askWhichToEnd(kept);
  return chosenCode !== '';
}

/** For when the player is in a game of their own, in the room with this code. */
export function endChosenGame(currentCode: string): void {
  if (chosenCode && chosenCode !== currentCode) api.discard(chosenCode).catch(() => undefined);
  chosenCode = '';
}

function askWhichToEnd(games: SavedGame[]): Promise<string> {
  const row = (game: SavedGame): unknown =>
    gameRow(
      game,
      `${formatDate(game.savedAt)} ${new Date(game.savedAt).toLocaleTimeString(getLocale(), { timeStyle: 'short' })}`,
      html`<button class="button small" value=${game.code}>${msg('End this one')}</button>`,
    );
  return showDialog(
    msg(str`You have ${MAX_UNFINISHED_GAMES} unfinished games`),
    (dialog) =>
      html`<form method="dialog" class="stack">
        <p class="muted">${msg('To start another, end one of them. Any points still count.')}</p>
        ${cancelButton(dialog)}
        <ul class="rows">
          ${games.map(row)}
        </ul>
      </form>`,
  );
}
