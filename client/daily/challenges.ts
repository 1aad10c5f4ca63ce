import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Dailies } from '../../shared/protocol/api/dailies.ts';
import { gameRow } from '../games/game-rows.ts';
import { formatNumber, formatPlace, formatScore, formatWait } from '../locales/format.ts';
import type { Challenge } from '../net/dailies.ts';
import { playDaily } from '../start/open-room.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { LightElement } from '../ui/light-element.ts';

export function timeLeft({ endsAt }: Dailies): string {
  return msg(str`New set in ${formatWait(Date.parse(endsAt) - Date.now())}`);
}

function outcome({ board, attempt, you }: Challenge): TemplateResult | undefined {
  if (attempt !== 'used') return undefined;
  return html`<div class="outcome">
    <b>${you ? formatScore(you.score, board.scoring) : msg('No result')}</b>
    <p class="caption ok">${you && formatPlace(you.rank)}</p>
  </div>`;
}

/**
 * Today's challenges, each with the player's result or the way to get one. It fires `refused` when
 * one does not open, as after midnight, so that its page can bring the list up to date.
 */
@customElement('gh-challenges')
export class Challenges extends LightElement {
  @property({ attribute: false }) dailies!: Dailies;
  /** Their day is over, so they can only be practised. */
  @property({ type: Boolean }) isOver = false;
  private readonly opening = new AsyncAction(this);

  override render(): TemplateResult {
    return html`<ul class="rows challenges">
        ${this.dailies.challenges.map((challenge) => this.renderRow(challenge))}
      </ul>
      ${this.opening.renderError()}`;
  }

  private open(game: string): Promise<void> {
    return this.opening.run(() =>
      playDaily(game, this.dailies.date, this.isOver || undefined).catch((error: unknown) => {
        this.dispatchEvent(new Event('refused'));
        throw error;
      }),
    );
  }

  private renderRow(challenge: Challenge): TemplateResult | undefined {
    const { board, total } = challenge;
    const attempt = this.isOver ? 'used' : challenge.attempt;
    const labels = {
      open: msg('Play', { id: 'play-now' }),
      under_way: msg('Resume'),
      used: msg('Practise'),
    };
    return gameRow(
      board,
      total > 0 ? msg(str`${formatNumber(total)} ranked`) : '',
      html`${outcome(challenge)}
        <button
          class="button small ${attempt === 'used' ? 'quiet' : 'accented'}"
          ?disabled=${this.opening.isBusy}
          @click=${() => this.open(board.game)}
        >
          ${labels[attempt]}
        </button>`,
    );
  }
}
