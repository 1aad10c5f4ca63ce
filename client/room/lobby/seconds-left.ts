import { customElement, property } from 'lit/decorators.js';
import { FrameLoop } from '../../ui/frame-loop.ts';
import { LightElement } from '../../ui/light-element.ts';

/** A sentence that counts down to a moment on this page's clock. */
@customElement('gh-seconds-left')
export class SecondsLeft extends LightElement {
  @property({ attribute: false }) untilMs = 0;
  @property({ attribute: false }) say: (seconds: number) => string = String;

  constructor() {
    super();
    new FrameLoop(this, () => this.requestUpdate());
  }

  override render(): string {
    return this.say(Math.max(0, Math.ceil((this.untilMs - performance.now()) / 1000)));
  }
}
