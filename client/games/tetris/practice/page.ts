import '../../../board/hud.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { TetrisBoard } from '../../../../shared/games/tetris/board.ts';
import { MODERN } from '../../../../shared/games/tetris/rulesets.ts';
import { statList } from '../../../board/hud.ts';
import { keepKeysInGame } from '../../../input/focus.ts';
import type { Control } from '../../../input/held-controls.ts';
import { currentQuery } from '../../../router.ts';
import { icon, type IconName } from '../../../ui/icons.ts';
import { controlsButton } from '../../controls-button.ts';
import { bindings } from '../commands.ts';
import tetris from '../module.ts';
import { PressCounter } from '../press-counter.ts';
import { practicePath } from './position.ts';
import { newSandbox, SandboxElement } from './sandbox-element.ts';
import { positionSchema } from './sandbox.ts';

const UNDO_REPEAT = { delayMs: 400, everyMs: 120 };

@customElement('gh-tetris-practice')
export class PracticePage extends SandboxElement {
  private isLinkBroken = false;
  /** The address holds it, so that a reload or a link gives the same position. */
  private written: TetrisBoard | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const position = positionSchema.safeParse(Object.fromEntries(currentQuery())).data;
    this.isLinkBroken = !position;
    this.sandbox = newSandbox(position);
    this.written = this.sandbox.position;
  }

  protected override controls(): Control[] {
    return [
      ...super.controls(),
      { keys: ['Backspace', 'KeyU'], act: () => this.jump('undo'), repeat: UNDO_REPEAT },
      { keys: ['KeyY'], act: () => this.jump('redo'), repeat: UNDO_REPEAT },
      bindings.control('restart', () => this.jump('rewind')),
    ];
  }

  protected override updated(): void {
    const { position, rules } = this.sandbox;
    if (position === this.written || !position.alive || !this.isConnected) return;
    this.written = position;
    this.isLinkBroken = false;
    history.replaceState(history.state, '', practicePath(rules !== MODERN, position));
  }

  override render(): TemplateResult {
    const { sandbox, count } = this;
    const { board } = sandbox;
    const button = (name: IconName, label: string, isOn: boolean, act: () => void): unknown =>
      html`<button class="button" ?disabled=${!isOn} @click=${act}>${icon(name)} ${label}</button>`;
    const plate = board.alive
      ? nothing
      : html`<p class="plate">${msg('Topped out. Undo, or start again.')}</p>`;
    return html`<div class="practice" @mousedown=${keepKeysInGame}>
      ${this.renderBoard(plate)}
      <div class="stack">
        <p class="danger" role="alert" ?hidden=${!this.isLinkBroken}>
          ${msg('The position in this link cannot be read, so the board is empty.')}
        </p>
        <div class="row even">
          ${button('undo', msg('Undo'), sandbox.mayUndo, () => this.jump('undo'))}
          ${button('redo', msg('Redo'), sandbox.mayRedo, () => this.jump('redo'))}
        </div>
        ${this.renderPad()}
        ${statList('hud', [
          { label: msg('Lines'), value: board.lines },
          { label: msg('Attacks'), value: board.attack },
          { label: msg('Finesse'), value: count.faults },
        ])}
        ${this.renderGravity()}
        <div class="row even wrap">
          <button class="button small" @click=${() => this.jump('rewind')}>
            ${msg('Start again')}
          </button>
          <button class="button small" @click=${() => this.jump('clear')}>
            ${msg('Empty board')}
          </button>
          ${controlsButton(tetris, { onClose: () => this.focus() })}
        </div>
        <p class="caption">
          ${msg('Nothing here is ranked. U or Backspace undoes a piece, and Y redoes it.')}
        </p>
      </div>
    </div>`;
  }

  /** The presses made so far were for a piece that is no longer there. */
  private jump(how: 'undo' | 'redo' | 'rewind' | 'clear'): void {
    this.sandbox[how]();
    if (how === 'rewind') this.count = new PressCounter();
    else this.count.forgetPiece();
  }

  private renderGravity(): TemplateResult {
    const { sandbox } = this;
    const choose = ({ target }: Event & { target: HTMLSelectElement }): void => {
      sandbox.gravity = Number(target.value);
      this.focus();
    };
    return html`<label class="row">
      ${msg('Gravity')}
      <select class="field" @change=${choose}>
        <option value="0">${msg('None', { id: 'no-gravity' })}</option>
        ${sandbox.rules.rowMs.map((_, at) => html`<option value=${at + 1}>${msg(str`Level ${at + 1}`)}</option>`)}
      </select>
    </label>`;
  }
}

export default (): TemplateResult => html`<gh-tetris-practice></gh-tetris-practice>`;
