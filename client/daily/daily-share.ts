import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Dailies } from '../../shared/protocol/api/dailies.ts';
import { dailyPath } from '../addresses.ts';
import { cardOf } from '../games/registry.ts';
import { formatNumber, formatPlace, formatScore } from '../locales/format.ts';
import { SessionWatcher } from '../net/session.ts';
import { LightElement } from '../ui/light-element.ts';
import { LinkCopier } from '../ui/links/link-copier.ts';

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
  private readonly copier = new LinkCopier(this);
  private readonly session = new SessionWatcher(this);

  override render(): unknown {
    const { dailies, copier } = this;
    if (!dailies.challenges.some(({ attempt }) => attempt === 'used')) return nothing;
    const line = resultLine(dailies, this.session.value?.publicUrl ?? null);
    return html`<div class="row">
        ${copier.renderField(msg('Result to share'), line)}
        ${copier.renderButton(msg('Copy result'))}
      </div>
      <p class="caption" role="status">
        ${copier.advice && msg('The line is selected; copy it from there.')}
      </p>`;
  }
}
