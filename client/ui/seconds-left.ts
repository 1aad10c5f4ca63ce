import { customElement, property, state } from 'lit/decorators.js';
import { FrameLoop } from './frame-loop.ts';
import { LightElement } from './light-element.ts';

/** Counts down to a moment on this page's clock. */
@customElement('gh-seconds-left')
export class SecondsLeft extends LightElement {
  @property({ attribute: false }) untilMs = 0;
  @property({ attribute: false }) say: (seconds: number) => unknown = String;
  @state() private seconds = 0;

  constructor() {
    super();
    new FrameLoop(this, () => this.readClock());
  }

  protected override willUpdate(): void {
    this.readClock();
  }

  override render(): unknown {
    return this.say(this.seconds);
  }

  private readClock(): void {
    this.seconds = Math.max(0, Math.ceil((this.untilMs - performance.now()) / 1000));
  }
}
