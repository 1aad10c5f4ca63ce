import '../../../board/board-canvas.ts';
import '../../../board/pad.css';
import './practice.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { Random } from '../../../../shared/match/random.ts';
import { msToTicks } from '../../../../shared/match/time.ts';
import { Gamepads } from '../../../input/gamepads.ts';
import { HeldControls, type Control } from '../../../input/held-controls.ts';
import { Keyboard } from '../../../input/keyboard.ts';
import { FrameLoop } from '../../../ui/frame-loop.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { moveControls } from '../controls.ts';
import { finesseCue } from '../finesse-cue.ts';
import { tetrisPad } from '../pad.ts';
import { PressCounter } from '../press-counter.ts';
import { well } from '../well.ts';
import { positionSchema, Sandbox } from './sandbox.ts';

/** A hidden tab gets no frames, and must not drop pieces for the time that it was away. */
const MAX_FRAME_TICKS = 6;

export function newSandbox(position = positionSchema.parse({})): Sandbox {
  const seed = Array.from(crypto.getRandomValues(new Uint8Array(64)), (byte) =>
    (byte % 16).toString(16),
  );
  return new Sandbox(position, new Random(seed.join(''), 'pieces'));
}

/** A sandbox that answers to the player's own keys, pad and handling. */
export abstract class SandboxElement extends LightElement {
  protected sandbox = newSandbox();
  protected count = new PressCounter();
  private readonly held = new HeldControls();
  private readonly moves = moveControls({
    look: () => this.sandbox,
    play: (action) => {
      this.sandbox.play(action);
      this.count.follow(this.sandbox);
    },
    countKey: (move, table) => this.count.press(move, table),
  });

  constructor() {
    super();
    const host = { held: this.held, controls: () => this.controls() };
    new Keyboard(this, { ...host, isPlaying: () => false });
    new Gamepads(this, host);
    let lastTick = Infinity;
    new FrameLoop(this, (nowMs) => {
      this.held.repeatUntil(nowMs);
      const passed = Math.min(Math.max(0, msToTicks(nowMs) - lastTick), MAX_FRAME_TICKS);
      lastTick = msToTicks(nowMs);
      if (!this.isPaused()) this.sandbox.pass(passed);
      this.count.follow(this.sandbox);
      this.requestUpdate();
    });
  }

  /** So that the arrow keys and Space play here, and do not work a slider or a button. */
  override focus(): void {
    this.querySelector<HTMLElement>('.practice-board')?.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    this.focus();
  }

  protected controls(): Control[] {
    return Object.values(this.moves);
  }

  /** While a dialog lies over it. */
  private isPaused(): boolean {
    return !this.closest('dialog') && document.querySelector('dialog[open]') !== null;
  }

  protected renderBoard(plate?: unknown): TemplateResult {
    const { rules, board, tick } = this.sandbox;
    return html`<div
      class="practice-board"
      tabindex="0"
      role="group"
      aria-label=${msg('Practice board')}
    >
      ${well({ rules, board, tick, plate, news: finesseCue(this.count) })}
    </div>`;
  }

  protected renderPad(): TemplateResult {
    return tetrisPad(this.held, this.moves, this.sandbox.rules);
  }
}
