import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { NamedSave } from '../../shared/protocol/api/library.ts';
import { MAX_NAMED_SAVES } from '../../shared/protocol/limits.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatDate } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { openSession } from '../net/session.ts';
import { navigate } from '../router.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { confirmed } from '../ui/dialogs.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, sectionHead } from '../ui/notices.ts';
import { mayStartAnother } from './unfinished-games.ts';

/** A player's named saves. Someone who has none sees nothing. */
@customElement('gh-named-saves')
export class NamedSaves extends LightElement {
  private readonly action = new AsyncAction(this);
  private readonly saves = new Task(
    this,
    async () => {
      await openSession();
      return (await api.saves()).saves;
    },
    () => [],
  );

  override render(): unknown {
    if (this.saves.error) return failure(this.saves.error, () => this.saves.run());
    const saves = this.saves.value ?? [];
    if (saves.length === 0) return nothing;
    return html`<section aria-label=${msg('Saved games')}>
      ${sectionHead(msg('Saved games'), msg(str`${saves.length} of ${MAX_NAMED_SAVES}`))}
      ${this.action.renderError()}
      <ul class="rows">
        ${saves.map((save) => gameRow(save, formatDate(save.savedAt), this.renderButtons(save), save.name))}
      </ul>
    </section>`;
  }

  private renderButtons(save: NamedSave): TemplateResult {
    const { isBusy } = this.action;
    return html`<button
        class="button quiet small"
        ?disabled=${isBusy}
        @click=${() => this.delete(save)}
      >
        ${msg('Delete')}
      </button>
      <button class="button small" ?disabled=${isBusy} @click=${() => this.load(save)}>
        ${msg('Load')}
      </button>`;
  }

  private load({ id }: NamedSave): Promise<void> {
    return this.action.run(async () => {
      if (await mayStartAnother()) navigate(`r/${(await api.loadSave(id)).code}`);
    });
  }

  private async delete({ id, name }: NamedSave): Promise<void> {
    const text = msg(str`“${name}” cannot be brought back.`);
    if (!(await confirmed(msg('Delete this save?'), text, msg('Delete')))) return;
    await this.action.run(async () => {
      await api.deleteSave(id);
      await this.saves.run();
    });
  }
}
