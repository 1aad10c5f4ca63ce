import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { StoredCup } from '../../shared/protocol/cups.ts';
import { cupPath } from '../addresses.ts';
import { gameList } from '../games/game-rows.ts';
import { formatDate, formatPlace } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';

/** A player's latest cups. It takes no room if there are none. */
@customElement('gh-cup-list')
export class CupList extends LightElement {
  @property() playerId = '';
  private readonly cups = new Task(
    this,
    async ([id]) => (await api.cupsOf(id)).cups,
    () => [this.playerId] as const,
  );

  override render(): TemplateResult | undefined {
    const rows = this.cups.value?.map((cup) => this.renderRow(cup)) ?? [];
    return rows.length > 0 ? gameList(msg('Cups'), rows, '') : undefined;
  }

  private renderRow({ id, playedAt, table, finished }: StoredCup): TemplateResult {
    const place = table.find(({ player }) => player.id === this.playerId)?.place ?? table.length;
    return html`<li>
      ${icon('cup')} <a class="link push" href=${cupPath(id)}>${formatDate(playedAt)}</a>
      ${finished ? msg(str`${formatPlace(place)} of ${table.length}`) : msg('In play')}
    </li>`;
  }
}
