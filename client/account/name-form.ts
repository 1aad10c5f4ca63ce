import '../ui/action-form.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { openSession, rename } from '../net/session.ts';
import { cancelButton, showDialog } from '../ui/dialogs.ts';
import { valueIn } from '../ui/text-field.ts';

/** In a dialog, the form closes it once the name is saved. */
export function nameForm(name: string, dialog?: HTMLDialogElement): TemplateResult {
  const save = async (form: HTMLFormElement): Promise<string> => {
    await rename(valueIn(form, 'nickname') ?? '');
    dialog?.close();
    return msg('Saved');
  };
  const field = html`<label class="text-field">
    <span class="muted">${msg('Shown in rooms and on the leaderboards.')}</span>
    <input class="field" dir="auto" name="nickname" autocomplete="nickname" .value=${name} />
  </label>`;
  return html`<gh-action-form
    .fields=${field}
    .label=${msg('Save')}
    .action=${save}
    .otherButton=${dialog && cancelButton(dialog)}
  ></gh-action-form>`;
}

export async function askForName(): Promise<void> {
  const { player } = await openSession();
  await showDialog(msg('Your name'), (dialog) => nameForm(player.name, dialog));
}
