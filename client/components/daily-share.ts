import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Dailies } from '../../shared/protocol/dailies.ts';
import { dailyPath } from '../addresses.ts';
import { cardOf } from '../games/registry.ts';
import { formatNumber, formatPlace, formatScore } from '../locales/format.ts';
import { SessionWatcher } from '../net/session.ts';
import { icon } from './icons.ts';
import { LightElement } from './light-element.ts';

export function formatStreak(days: number): string {
  return days === 1 ? msg('1 day') : msg(str`${formatNumber(days)} days`);
}

/** It tells how the day went, and nothing about the puzzles. */
function resultLine({ date, streak, challenges }: Dailies, publicUrl: string | null): string {
  const results = challenges
    .filter(({ attempt }) => attempt === 'used')
    .map(({ board, you }) => {
      const result = you
        ? `${formatScore(you.score, board.scoring)} (${formatPlace(you.rank)})`
        : msg('No result');
      return `${cardOf(board.game)?.title() ?? board.game} ${result}`;
    });
  return [
    msg(str`Gridhall daily ${date}`),
    ...results,
    msg(str`Streak: ${formatStreak(streak)}`),
    new URL(dailyPath(), publicUrl ?? document.baseURI).href,
  ].join(' · ');
}

/** The line to share, for a player who has been through any of today's challenges. */
@customElement('gh-daily-share')
export class DailyShare extends LightElement {
  @property({ attribute: false }) dailies!: Dailies;
  @state() private copying: 'idle' | 'done' | 'by-hand' = 'idle';
  @query('input') private field!: HTMLInputElement;
  private readonly session = new SessionWatcher(this);

  override render(): unknown {
    if (!this.dailies.challenges.some(({ attempt }) => attempt === 'used')) return nothing;
    return html`<div class="row">
        <input
          class="field"
          readonly
          aria-label=${msg('Result to share')}
          .value=${resultLine(this.dailies, this.session.value?.publicUrl ?? null)}
          @focus=${() => this.field.select()}
        />
        <button class="button" @click=${this.copy}>
          ${this.copying === 'done' ? [icon('check'), msg('Copied')] : [icon('copy'), msg('Copy result')]}
        </button>
      </div>
      <p class="caption" role="status">
        ${this.copying === 'by-hand' ? msg('The line is selected; copy it from there.') : ''}
      </p>`;
  }

  private copy(): void {
    this.field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the clipboard API needs HTTPS, which a LAN address lacks
    this.copying = document.execCommand('copy') ? 'done' : 'by-hand';
  }
}
