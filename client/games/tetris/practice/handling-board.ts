import '../../board/board-canvas.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { newBoard } from '../../../shared/games/tetris/board.ts';
import { MODERN } from '../../../shared/games/tetris/modes.ts';
import { act, advance } from '../../../shared/games/tetris/play.ts';
import { newSupply, refill } from '../../../shared/games/tetris/supply.ts';
import { Random } from '../../../shared/match/random.ts';
import { msToTicks } from '../../../shared/match/time.ts';
import { Gamepads } from '../../input/gamepads.ts';
import { HeldControls } from '../../input/held-controls.ts';
import { Keyboard } from '../../input/keyboard.ts';
import { FrameLoop } from '../../ui/frame-loop.ts';
import { LightElement } from '../../ui/light-element.ts';
import { moveControls } from './controls.ts';
import { tetrisPad } from './pad.ts';
import { well } from './well.ts';

/** Nothing here counts, so the pieces need be no secret. */
const SEED = '0'.repeat(64);

/** A board to try handling on. It runs in the page alone, and starts again when it tops out. */
@customElement('gh-tetris-practice')
export class Practice extends LightElement {
  private tick = msToTicks(performance.now());
  private board = newBoard(MODERN, this.tick);
  private readonly supply = newSupply(new Random(SEED, 'pieces'), 1);
  private readonly held = new HeldControls();
  private readonly moves = moveControls({
    look: () => ({ rules: MODERN, board: this.board }),
    play: (action) => act(MODERN, this.board, action, this.tick),
  });

  constructor() {
    super();
    const host = { held: this.held, controls: () => Object.values(this.moves) };
    new Keyboard(this, { ...host, isPlaying: () => false });
    new Gamepads(this, host);
    new FrameLoop(this, (nowMs) => {
      this.held.repeatUntil(nowMs);
      this.tick = msToTicks(nowMs);
      if (!this.board.alive) this.board = newBoard(MODERN, this.tick);
      refill(MODERN, this.supply, this.board, 0);
      advance(MODERN, this.board, this.tick);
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

  override render(): TemplateResult {
    return html`<div
        class="practice-board"
        tabindex="0"
        role="group"
        aria-label=${msg('A board to try them on')}
      >
        ${well({ rules: MODERN, board: this.board, tick: this.tick })}
      </div>
      ${tetrisPad(this.held, this.moves, MODERN)}`;
  }
}
