import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { newSandbox, SandboxElement } from './sandbox-element.ts';

/** A board to try handling on. It starts again when it tops out. */
@customElement('gh-tetris-handling-board')
export class HandlingBoard extends SandboxElement {
  protected override willUpdate(): void {
    if (!this.sandbox.board.alive) this.sandbox = newSandbox();
    this.sandbox.gravity = 1;
  }

  override render(): TemplateResult {
    return html`${this.renderBoard()} ${this.renderPad()}`;
  }
}
