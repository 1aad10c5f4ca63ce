import './key-binder.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FrameLoop } from '../ui/frame-loop.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import type { Bindings } from './bindings.ts';
import { GAMEPAD_CODES, Gamepads } from './gamepads.ts';
import { HeldControls } from './held-controls.ts';
import { keyLabel, learnKeyLabel } from './key-labels.ts';

/** Lists a game's commands with their keys, to add and to remove. Fires `change` after either. */
@customElement('gh-key-binder')
export class KeyBinder extends LightElement {
  @property({ attribute: false }) bindings!: Bindings;
  /** The command that gets the next key or button. */
  @state() private listener: string | undefined;
  /** The newest key that one command has taken from another. */
  private move: { code: string; from: string; to: string } | undefined;

  constructor() {
    super();
    const buttons = GAMEPAD_CODES.map((code) => ({ keys: [code], act: () => this.take(code) }));
    new Gamepads(this, { held: new HeldControls(), controls: () => buttons });
    new FrameLoop(this, () => this.requestUpdate());
  }

  override render(): TemplateResult {
    return html`<ul class="rows tight">
      ${this.bindings.names.map((command) => this.renderCommand(command))}
    </ul>`;
  }

  private renderCommand(command: string): TemplateResult {
    const name = this.bindings.labelOf(command);
    const isListening = this.listener === command;
    const hasKey = this.bindings.keyboardKeysOf(command).length > 0;
    const key = (code: string): TemplateResult =>
      html`<button
        aria-label=${msg(str`Remove ${keyLabel(code)} from ${name}`, { id: 'unbind-key' })}
        @click=${(event: Event) => this.drop(event, code)}
      >
        <kbd>${keyLabel(code)} ${icon('close')}</kbd>
      </button>`;
    return html`<li>
      <span class="push">${name}</span>
      <span class="keys">
        ${hasKey ? nothing : html`<b class="danger">${msg('No key')}</b>`}
        ${this.bindings.keysOf(command).map(key)}
      </span>
      <button
        class="button small ${isListening ? 'solid' : ''}"
        aria-label=${msg(str`Add a key for ${name}`)}
        aria-pressed=${isListening}
        @click=${(event: Event) => this.listen(event, command)}
        @keydown=${this.takeKey}
        @blur=${() => (this.listener = undefined)}
      >
        ${isListening ? msg('Press a key…') : msg('Add')}
      </button>
      <p class="danger" role="status">${this.noteOnMove(command)}</p>
    </li>`;
  }

  private noteOnMove(command: string): string {
    const { move, bindings } = this;
    if (move?.to !== command || !bindings.keysOf(command).includes(move.code)) return '';
    return msg(str`${keyLabel(move.code)} is no longer a key for ${bindings.labelOf(move.from)}.`);
  }

  private listen({ currentTarget }: Event, command: string): void {
    // Safari gives a clicked button no focus, and without it the button would hear no key.
    if (currentTarget instanceof HTMLElement) currentTarget.focus();
    this.listener = command;
  }

  private takeKey(event: KeyboardEvent): void {
    // Tab stays the way to move on, or the keyboard could never leave the board.
    if (this.listener === undefined || event.repeat || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    learnKeyLabel(event);
    if (event.code === 'Escape' || event.code === '') this.listener = undefined;
    else this.take(event.code);
  }

  private take(code: string): void {
    if (this.listener === undefined) return;
    const from = this.bindings.bind(this.listener, code);
    this.move = from === undefined ? undefined : { code, from, to: this.listener };
    this.listener = undefined;
    this.dispatchEvent(new Event('change'));
  }

  private drop({ currentTarget }: Event, code: string): void {
    // The button is about to go, and would take the focus with it.
    if (currentTarget instanceof Element)
      currentTarget.closest('li')?.querySelector<HTMLElement>('.button')?.focus();
    this.bindings.unbind(code);
    this.dispatchEvent(new Event('change'));
  }
}
