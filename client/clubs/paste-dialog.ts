import '../ui/action-form.ts';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_CLUB_MEMBERS, MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { nameKey } from '../../shared/protocol/name-key.ts';
import { readRoster, RosterError } from '../../shared/rosters/read.ts';
import { cancelButton, showDialog } from '../ui/dialogs.ts';
import { LightElement } from '../ui/light-element.ts';
import { clubApi } from './club-api.ts';
import type { ClubContext } from './club-context.ts';

function explainProblem({ problem, text }: RosterError): string {
  const quoted = text.slice(0, 80);
  return {
    empty: msg('There is no name yet.'),
    too_many: msg(str`A club can have ${MAX_CLUB_MEMBERS} members, and this list is longer.`),
    unclear_column: msg(
      str`Which part of “${quoted}” is the name? Head that column “Name”, or paste one name a line.`,
    ),
    unclear_title: msg(
      str`Is “${quoted}” a title or a name? Take it out, or put a line “Name” above the names.`,
    ),
    bad_name: msg(str`“${quoted}” is not a name of 1 to ${MAX_NAME_LENGTH} characters.`),
    twice: msg(str`“${quoted}” comes twice. Add an initial to one of them.`),
  }[problem];
}

function read(text: string): string[] | RosterError {
  try {
    return readRoster(text);
  } catch (error) {
    if (error instanceof RosterError) return error;
    throw error;
  }
}

/** Shows what it makes of a pasted list before anyone is added. */
@customElement('gh-paste-names')
export class PasteNames extends LightElement {
  @property({ attribute: false }) context!: ClubContext;
  @property({ attribute: false }) dialog!: HTMLDialogElement;
  @state() private text = '';

  override render(): TemplateResult {
    const names = read(this.text);
    const fields = html`<label class="text-field">
        <span class="muted">
          ${msg('One name a line, or columns from a spreadsheet. Each gets a personal code, and is seen only inside the club.')}
        </span>
        <textarea
          class="field"
          rows="8"
          dir="auto"
          spellcheck="false"
          autofocus
          @input=${this.type}
        ></textarea>
      </label>
      <div role="status">${this.renderReading(names)}</div>`;
    return html`<gh-action-form
      .fields=${fields}
      .label=${msg('Add them')}
      .action=${() => this.add(names)}
      .otherButton=${cancelButton(this.dialog)}
    ></gh-action-form>`;
  }

  protected override firstUpdated(): void {
    requestAnimationFrame(() => this.querySelector('textarea')?.focus());
  }

  private renderReading(names: string[] | RosterError): TemplateResult {
    if (names instanceof RosterError)
      return html`<p class=${names.problem === 'empty' ? 'muted' : 'danger'}>
        ${explainProblem(names)}
      </p>`;
    const known = this.context.club.members.flatMap(({ player, listed }) =>
      listed ? nameKey(player.name) : [],
    );
    const added = names.filter((name) => !known.includes(nameKey(name)));
    return html`<b
        >${msg(str`New: ${added.length}. In the club already: ${names.length - added.length}.`)}</b
      >
      <p class="muted pasted-names" tabindex="0">
        ${added.map((name) => html`<bdi class="tag">${name}</bdi>`)}
      </p>`;
  }

  private readonly type = ({ target }: { target: HTMLTextAreaElement }): void => {
    this.text = target.value;
  };

  /** Only the names leave the browser, and none of a spreadsheet's other columns. */
  private async add(names: string[] | RosterError): Promise<undefined> {
    if (names instanceof RosterError) return;
    const text = ['Name', ...names.map((name) => `"${name.replaceAll('"', '""')}"`)].join('\n');
    const { members } = await clubApi.addNames(this.context.club.id, text);
    this.dialog.close();
    this.context.showCodes(members);
  }
}

export function pasteNames(context: ClubContext): Promise<string> {
  return showDialog(
    msg('Add a list of names'),
    (dialog) => html`<gh-paste-names .context=${context} .dialog=${dialog}></gh-paste-names>`,
  );
}
