import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Naming } from '../../shared/protocol/api/library.ts';
import { MAX_SAVE_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { nameFault, tidyName, type NameFault } from '../../shared/protocol/save-name.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { showDialog } from '../ui/dialogs.ts';
import { LightElement } from '../ui/light-element.ts';

interface SaveOffer {
  title: string;
  text: string;
  /** What the field starts with. */
  name: string;
  save(naming: Naming): Promise<unknown>;
}

/** Resolves with the name under which it was saved, or with no text if the player backed out. */
export function askToSave(offer: SaveOffer): Promise<string> {
  return showDialog(
    offer.title,
    (dialog) => html`<gh-save-form .offer=${offer} .dialog=${dialog}></gh-save-form>`,
  );
}

function explainFault(fault: NameFault): string {
  switch (fault.reason) {
    case 'stray':
      return msg(
        str`A name cannot contain “${fault.character}”. Use letters, digits, spaces and hyphens.`,
      );
    case 'empty':
      return msg('A name needs a letter or a digit.');
    case 'too-long':
      return msg(str`A name has at most ${MAX_SAVE_NAME_LENGTH} characters.`);
  }
}

@customElement('gh-save-form')
export class SaveForm extends LightElement {
  @property({ attribute: false }) offer!: SaveOffer;
  @property({ attribute: false }) dialog!: HTMLDialogElement;
  @state() private fault: NameFault | undefined;
  /** The name in the field, once the server has said that it is in use. */
  @state() private takenName: string | undefined;
  @query('input') private field!: HTMLInputElement;
  private readonly saving = new AsyncAction(this);

  override render(): TemplateResult {
    const { fault, takenName, saving } = this;
    // Replace is not a submit button, so that a second Enter cannot overwrite anything.
    return html`<form class="stack" @submit=${this.submit}>
      <p class="muted">${this.offer.text}</p>
      <label for="save-name"><b>${msg('Name')}</b></label>
      <input
        id="save-name"
        class="field"
        dir="auto"
        autocomplete="off"
        aria-invalid=${fault !== undefined}
        value=${this.offer.name}
        @input=${() => (this.fault = this.takenName = undefined)}
      />
      ${fault ? html`<p class="danger" role="alert">${explainFault(fault)}</p>` : saving.renderError()}
      ${takenName ? html`<p role="alert">${msg(str`You already have “${takenName}”. Replace it, or type another name.`)}</p>` : nothing}
      <div class="row even">
        <button type="button" class="button" @click=${() => this.dialog.close()}>
          ${msg('Cancel')}
        </button>
        <button class="button solid" ?hidden=${takenName} ?disabled=${saving.isBusy}>
          ${saving.isBusy ? msg('Saving…') : msg('Save')}
        </button>
        <button
          type="button"
          class="button solid"
          ?hidden=${!takenName}
          ?disabled=${saving.isBusy}
          @click=${() => this.save(true)}
        >
          ${msg('Replace')}
        </button>
      </div>
    </form>`;
  }

  protected override firstUpdated(): void {
    this.field.focus();
    this.field.select();
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await this.save(false);
    this.field.focus();
  }

  private async save(overwrite: boolean): Promise<void> {
    const name = tidyName(this.field.value);
    this.fault = nameFault(name);
    if (this.fault) return;
    await this.saving.run(async () => {
      try {
        await this.offer.save({ name, overwrite });
        this.dialog.close(name);
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== 'name_taken') throw error;
        if (name === tidyName(this.field.value)) this.takenName = name;
      }
    });
  }
}
