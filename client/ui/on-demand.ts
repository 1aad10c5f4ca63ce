import { nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import { failure } from './notices.ts';

/** Code that is fetched when it is first needed, and from then on is there without a wait. */
export class OnDemand<Module> {
  private module: Module | undefined;

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<Module> {
    return (this.module ??= await this.fetch());
  }

  render(draw: (module: Module) => unknown, meanwhile: unknown = nothing): unknown {
    if (this.module) return draw(this.module);
    // A browser does not ask again for a module that failed, so only a reload helps.
    const drawn = this.load().then(draw, (error: unknown) =>
      failure(error, () => location.reload()),
    );
    return until(drawn, meanwhile);
  }
}
