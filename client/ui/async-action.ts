import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { explain } from '../locales/errors.ts';

/** Something that a player asks the server for: whether it is on its way, and why it failed. */
export class AsyncAction {
  isBusy = false;
  private error: unknown;

  constructor(private readonly host: ReactiveControllerHost) {}

  async run(work: () => Promise<unknown>): Promise<void> {
    this.isBusy = true;
    this.error = undefined;
    this.host.requestUpdate();
    try {
      await work();
    } catch (error) {
      this.error = error;
    }
    this.isBusy = false;
    this.host.requestUpdate();
  }

  renderError(): TemplateResult | undefined {
    return this.error ? html`<p class="danger" role="alert">${explain(this.error)}</p>` : undefined;
  }
}
