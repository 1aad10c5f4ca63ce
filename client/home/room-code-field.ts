import '../ui/room-code.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { CODE_LENGTH, parseRoomCode } from '../../shared/protocol/room-code.ts';
import { range } from '../../shared/range.ts';
import { explainRefusal } from '../locales/errors.ts';
import { navigate } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';

/** One real text field, drawn as six cells. It takes a whole invite link too. */
@customElement('gh-code-field')
export class CodeField extends LightElement {
  @state() private text = '';
  @state() private isWrong = false;

  override render(): TemplateResult {
    const typed = Array.from(this.text.normalize('NFKC').toUpperCase().replace(/[\s-]/g, ''));
    const caret = Math.min(typed.length, CODE_LENGTH - 1);
    return html`<form class="row code-form" @submit=${this.join}>
        <label class="muted" for="code">${msg('Join by code')}</label>
        <div class="code code-field">
          <input
            id="code"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
            .value=${live(this.text)}
            @input=${this.type}
            @compositionend=${this.type}
          />
          ${range(CODE_LENGTH).map(
            (at) =>
              html`<span class=${at === caret ? 'caret' : ''} aria-hidden="true"
                >${typed[at]}</span
              >`,
          )}
        </div>
        <button class="button">${msg('Join')}</button>
      </form>
      <p class="danger" role="alert" ?hidden=${!this.isWrong}>
        ${explainRefusal({ code: 'bad_code' })}
      </p>`;
  }

  private type({ target, isComposing }: InputEvent & { target: HTMLInputElement }): void {
    const text = target.value;
    // Text that an input method is still working on must be left exactly as it is.
    const shown = (): string => text.replace(/[\s-]/g, '').slice(0, CODE_LENGTH);
    this.text = isComposing ? text : (parseRoomCode(text) ?? shown());
    this.isWrong = false;
    this.requestUpdate();
  }

  private join(event: SubmitEvent): void {
    event.preventDefault();
    const code = parseRoomCode(this.text);
    if (code) navigate(`r/${code}`, { isInvited: true });
    this.isWrong = !code;
  }
}
