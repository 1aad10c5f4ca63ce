import '../action-form.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { setPublicUrl } from '../../net/session.ts';
import { cancelButton, showDialog } from '../dialogs.ts';
import { valueIn } from '../text-field.ts';
import { parsePublicUrl } from './public-url.ts';

/** Asks for the address that a server in a container cannot know. In a dialog, it closes it after. */
export function addressForm(dialog?: HTMLDialogElement): TemplateResult {
  const save = async (form: HTMLFormElement): Promise<undefined> => {
    const url = parsePublicUrl(valueIn(form, 'address') ?? '', document.baseURI);
    if (url) await setPublicUrl(url);
    dialog?.close();
  };
  const field = html`<label class="text-field">
    <span class="muted">
      ${msg('Friends cannot open a link to localhost. What is this computer’s address on your network?')}
    </span>
    <input
      class="field"
      name="address"
      required
      inputmode="url"
      autocapitalize="none"
      spellcheck="false"
      placeholder="192.168.1.20"
      @input=${check}
    />
  </label>`;
  return html`<gh-action-form
    .fields=${field}
    .label=${msg('Use this address')}
    .action=${save}
    .otherButton=${dialog && cancelButton(dialog)}
  ></gh-action-form>`;
}

export async function changeAddress(): Promise<void> {
  await showDialog(msg('Change the address'), addressForm);
}

function check({ target }: InputEvent & { target: HTMLInputElement }): void {
  const isAddress = parsePublicUrl(target.value, document.baseURI) !== undefined;
  target.setCustomValidity(isAddress ? '' : msg('Type an address such as 192.168.1.20.'));
}
