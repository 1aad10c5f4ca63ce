import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../shared/match/log.ts';
import type { PlayerRow, ResultRow } from '../../shared/protocol/api/admin.ts';
import { MAX_NAME_LENGTH, RESET_LINK_HOURS } from '../../shared/protocol/limits.ts';
import { profilePath, replayPath } from '../addresses.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatDate, formatMoment, formatNumber, formatPlace } from '../locales/format.ts';
import type { OpenSession } from '../net/session.ts';
import { avatar } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { cancelButton, confirmed, showDialog } from '../ui/dialogs.ts';
import { shareLink } from '../ui/links/share-link.ts';
import { plainField, valueIn } from '../ui/text-field.ts';
import { adminApi } from './admin-api.ts';
import { adminList, type Act } from './admin-list.ts';

const KINDS: Record<PlayerRow['kind'], () => string> = {
  guest: () => msg('Guest'),
  account: () => msg('Account'),
  admin: () => msg('Admin', { id: 'admin-role' }),
  listed: () => msg('Listed in a club'),
  bot: () => msg('Bot'),
  banned: () => msg('Banned'),
};

export function playersTab(session: OpenSession): TemplateResult {
  return adminList({
    load: adminApi.players,
    keyOf: ({ player }) => player.id,
    searchLabel: msg('Search by name or id'),
    empty: '',
    row: (row, act) => playerRow(row, act, session),
  });
}

function playerRow(row: PlayerRow, act: Act, session: OpenSession): TemplateResult {
  const { player, kind } = row;
  const isOther = player.id !== session.player.id;
  const hasPasswords = kind !== 'listed' && session.signOn !== 'only';
  const [matches, joined] = [formatNumber(row.matches), formatDate(row.joinedAt)];
  const setAdmin = (admin: boolean) => () => adminApi.changePlayer(player.id, { admin });
  const grant = async (): Promise<void> => {
    const text = msg('They can then do all that you can, even take your own rights away.');
    if (await confirmed(msg(str`Make ${player.name} an admin?`), text, msg('Make admin')))
      await setAdmin(true)();
  };
  return html`<li>
    <details>
      <summary class="row">
        ${avatar(playerBadge(player))}
        <span class="push">
          <b><bdi>${player.name}</bdi></b>
          <span class="caption">${msg(str`Matches: ${matches} · Joined: ${joined}`)}</span>
        </span>
        <span class="tag ${kind === 'banned' ? 'presence' : ''}">${KINDS[kind]()}</span>
      </summary>
      <div class="measures">
        <a class="button small" href=${profilePath(player.id)} ?hidden=${kind === 'banned'}
          >${msg('Profile')}</a
        >
        ${act(msg('Results'), () => showResults(player))} ${renameButton(player, act)}
        ${hasPasswords ? act(msg('Reset password'), () => showResetLink(player)) : nothing}
        ${kind === 'account' ? act(msg('Make admin'), grant) : nothing}
        ${kind === 'admin' && isOther ? act(msg('Revoke admin'), setAdmin(false)) : nothing}
        ${isOther ? banButton(player, kind === 'banned', act) : nothing}
      </div>
    </details>
  </li>`;
}

export function renameButton({ id, name }: Player, act: Act): TemplateResult {
  const form = (dialog: HTMLDialogElement): TemplateResult => {
    const rename = async (filled: HTMLFormElement): Promise<undefined> => {
      await adminApi.changePlayer(id, { name: valueIn(filled, 'player') ?? '' });
      dialog.close();
    };
    return html`<gh-action-form
      .fields=${plainField(msg('New name, in stored replays too'), 'player', name, MAX_NAME_LENGTH)}
      .label=${msg('Rename')}
      .action=${rename}
      .otherButton=${cancelButton(dialog)}
    ></gh-action-form>`;
  };
  return act(msg('Rename'), () => showDialog(msg(str`Rename ${name}`), form));
}

export function banButton({ id, name }: Player, isBanned: boolean, act: Act): TemplateResult {
  if (isBanned) return act(msg('Lift the ban'), () => adminApi.changePlayer(id, { banned: false }));
  const ban = async (): Promise<void> => {
    const text = msg(
      'They cannot play, and their results are off the boards, until you lift the ban.',
    );
    if (await confirmed(msg(str`Ban ${name}?`), text, msg('Ban')))
      await adminApi.changePlayer(id, { banned: true });
  };
  return act(msg('Ban'), ban, 'danger');
}

export function removeResultButton(matchId: string, player: Player, act: Act): TemplateResult {
  const remove = async (): Promise<void> => {
    const scope = await showDialog(
      msg('Remove this result?'),
      () =>
        html`<p class="muted">
            ${msg('Its score and rating leave the boards. This cannot be undone.')}
          </p>
          <form method="dialog" class="stack">
            <button class="button">${msg('Cancel')}</button>
            <button class="button solid" value="one">${msg(str`Only for ${player.name}`)}</button>
            <button class="button" value="all">${msg('For everyone in the match')}</button>
          </form>`,
    );
    if (scope) await adminApi.removeResult(matchId, scope === 'one' ? player.id : undefined);
  };
  return act(msg('Remove result'), remove, 'danger');
}

async function showResetLink({ id, name }: Player): Promise<void> {
  await shareLink({
    title: msg('Reset password'),
    text: msg(
      str`Send this to ${name} alone. It works once, within ${RESET_LINK_HOURS} hours, and whoever has it can become that player.`,
    ),
    label: msg('Reset link'),
    path: (await adminApi.resetLink(id)).path,
  });
}

function showResults(player: Player): Promise<unknown> {
  const row = (result: ResultRow, act: Act): unknown =>
    gameRow(
      result,
      `${formatPlace(result.place)} · ${formatMoment(result.finishedAt)}`,
      html`<div class="measures">
        <a class="button small" href=${replayPath(result.matchId, player.id)}>${msg('Watch')}</a>
        ${result.board !== null || result.isRated ? removeResultButton(result.matchId, player, act) : nothing}
      </div>`,
    );
  return showDialog(player.name, (dialog) => {
    dialog.className = 'admin';
    return html`${adminList({
        load: adminApi.resultsOf(player.id),
        keyOf: ({ matchId }) => matchId,
        empty: msg('No results yet.'),
        row,
      })}
      <form method="dialog" class="row even">
        <button class="button">${msg('Close')}</button>
      </form>`;
  });
}
