import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { openSession, rename, type OpenSession } from '../net/session.ts';
import { cancelButton, showDialog } from '../ui/dialogs.ts';
import { valueIn } from '../ui/text-field.ts';

/** In a dialog, the form closes it once the name is saved. */
export function nameForm(
  { player, hasPassword }: OpenSession,
  dialog?: HTMLDialogElement,
): TemplateResult {
  const save = async (form: HTMLFormElement): Promise<string> => {
    await rename(valueIn(form, 'nickname') ?? '');
    dialog?.close();
    const { name } = (await openSession()).player;
    return hasPassword ? msg(str`Saved. From now on, sign in as ${name}.`) : msg('Saved');
  };
  const about = hasPassword
    ? msg('Shown in rooms and on the leaderboards. It is also the name that you sign in with.')
    : msg('Shown in rooms and on the leaderboards.');
  const field = html`<label class="text-field">
    <span class="muted">${about}</span>
    <input class="field" dir="auto" name="nickname" autocomplete="nickname" .value=${player.name} />
  </label>`;
  return html`<gh-action-form
    .fields=${field}
    .label=${msg('Save')}
    .action=${save}
    .otherButton=${dialog && cancelButton(dialog)}
  ></gh-action-form>`;
}

export async function askForName(): Promise<void> {
  const session = await openSession();
  await showDialog(msg('Your name'), (dialog) => nameForm(session, dialog));
}
