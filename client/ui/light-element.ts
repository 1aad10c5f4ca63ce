import { updateWhenLocaleChanges } from '@lit/localize';
import { LitElement } from 'lit';

/** Renders into the page itself, so that the shared style sheets, labels and ids all just work. */
export class LightElement extends LitElement {
  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
