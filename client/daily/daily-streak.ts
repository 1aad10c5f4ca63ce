import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { loadDailies } from '../net/dailies.ts';
import { LightElement } from '../ui/light-element.ts';
import { formatStreak } from './daily-share.ts';

/** The streak and the line to share, after a daily challenge. */
@customElement('gh-daily-streak')
export class DailyStreak extends LightElement {
  private readonly dailies = new Task(
    this,
    () => loadDailies(),
    () => [],
  );

  override render(): TemplateResult | undefined {
    const dailies = this.dailies.value;
    return (
      dailies &&
      html`<div class="stack">
        <p class="row">
          <span class="muted push">${msg('Streak')}</span><b>${formatStreak(dailies.streak)}</b>
        </p>
        <gh-daily-share .dailies=${dailies}></gh-daily-share>
      </div>`
    );
  }
}
