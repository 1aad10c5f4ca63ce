import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { MIN_PASSWORD_LENGTH } from '../../shared/protocol/limits.ts';
import { codePath } from '../addresses.ts';
import { api } from '../net/api.ts';
import { reopenSession, type OpenSession } from '../net/session.ts';
import { cancelButton, confirmed, showDialog } from '../ui/dialogs.ts';
import { ownerField, textField, valueIn } from '../ui/text-field.ts';

export function newPasswordField(): TemplateResult {
  return textField(
    msg(str`New password, at least ${MIN_PASSWORD_LENGTH} characters`),
    'new-password',
  );
}

export function passwordForm({ player, hasPassword }: OpenSession): TemplateResult {
  const save = async (form: HTMLFormElement): Promise<string> => {
    await api.setPassword(valueIn(form, 'new-password') ?? '', valueIn(form, 'current-password'));
    form.reset();
    await reopenSession();
    return hasPassword
      ? msg('Changed. Your other devices are signed out.')
      : msg('The name is now yours.');
  };
  const fields = html`${ownerField(player.name)}
  ${hasPassword ? textField(msg('Current password'), 'current-password') : nothing}
  ${newPasswordField()}`;
  const label = hasPassword ? msg('Change password') : msg('Set password');
  return html`<gh-action-form .fields=${fields} .label=${label} .action=${save}></gh-action-form>`;
}

/** A guest has no way back once this browser is someone else's. */
export async function mayLeaveBehind(session: OpenSession): Promise<boolean> {
  const { player, banned, hasAccount, hasClubs, listedIn } = session;
  if (banned || hasAccount || listedIn) return true;
  const [{ matchCount }, { saved }, { saves }, { puzzles }] = await Promise.all([
    api.profile(player.id),
    api.overview(),
    api.saves(),
    api.puzzles(),
  ]);
  if (matchCount + saved.length + saves.length + puzzles.length === 0 && !hasClubs) return true;
  return confirmed(
    msg('Leave this guest behind?'),
    msg(
      'The results and saves that you have as a guest in this browser do not move to the account, and you cannot come back to them. To keep them, set a password first.',
    ),
    msg('Sign in'),
  );
}

export function signInForm(guest: OpenSession, onDone: () => void): TemplateResult {
  const signIn = async (form: HTMLFormElement): Promise<undefined> => {
    if (!(await mayLeaveBehind(guest))) return;
    await api.signIn(valueIn(form, 'username') ?? '', valueIn(form, 'current-password') ?? '');
    await reopenSession();
    onDone();
  };
  const fields = [
    textField(msg('Name', { id: 'player-name' }), 'username'),
    textField(msg('Password'), 'current-password'),
  ];
  return html`<gh-action-form
    .fields=${fields}
    .label=${msg('Sign in')}
    .otherButton=${html`<a class="button" href=${codePath()}>${msg('I have a code')}</a>`}
    .action=${signIn}
  ></gh-action-form>`;
}

export function signOutForm(onDone: () => void): TemplateResult {
  const signOut = async (): Promise<undefined> => {
    await api.signOut();
    await reopenSession();
    onDone();
  };
  return html`<gh-action-form .label=${msg('Sign out')} .action=${signOut}></gh-action-form>`;
}

export async function askToDelete(
  { player, hasAccount, hasPassword, hasClubs }: OpenSession,
  onDone: () => void,
): Promise<void> {
  await showDialog(msg('Delete your data?'), (dialog) => {
    const erase = async (form: HTMLFormElement): Promise<undefined> => {
      await api.deletePlayer(valueIn(form, 'current-password'));
      await reopenSession();
      dialog.close();
      onDone();
    };
    const fields = hasPassword
      ? [ownerField(player.name), textField(msg('Password'), 'current-password')]
      : nothing;
    return html`<p class="muted">
        ${msg('Your name, results, ratings and saves are removed for good. This cannot be undone.')}
      </p>
      <p class="danger" ?hidden=${!hasAccount || !hasClubs}>
        ${msg('Any club that you own is deleted too, with its listed members. To keep one, hand it on first.')}
      </p>
      <gh-action-form
        .fields=${fields}
        .label=${msg('Delete for good')}
        .action=${erase}
        .otherButton=${cancelButton(dialog)}
      ></gh-action-form>`;
  });
}
