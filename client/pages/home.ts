import '../components/code-field.ts';
import '../components/play-buttons.ts';
import './home.css';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Overview, SavedGame } from '../../shared/protocol/api.ts';
import { confirmed } from '../components/dialogs.ts';
import { LightElement } from '../components/light-element.ts';
import { failure, sectionHead } from '../components/notices.ts';
import { accentOf, describeOptions, gameIcon, type GameCard, type Options } from '../games/card.ts';
import { cardOf, CARDS } from '../games/registry.ts';
import { formatDate, formatScore } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { openSession } from '../net/session.ts';
import { setTitle } from '../router.ts';

const BESTS_SHOWN = 4;

function gameRow(
  { game, mode, options }: { game: string; mode: string; options: Options },
  note: string,
  end: TemplateResult,
): TemplateResult | undefined {
  const card = cardOf(game);
  if (!card) return undefined;
  return html`<li class="accented-by-game" .style=${accentOf(card)}>
    ${gameIcon(card)}
    <div class="push">
      <b>${card.modeTitle(mode)}</b>
      <p class="caption">
        ${[describeOptions(card, mode, options), note].filter(Boolean).join(' · ')}
      </p>
    </div>
    ${end}
  </li>`;
}

function list(
  title: string,
  rows: unknown[],
  empty: string,
  aside?: TemplateResult,
): TemplateResult {
  return html`<section>
    ${sectionHead(title, aside)}
    <ul class="rows">
      ${rows.length > 0 ? rows : html`<li class="muted">${empty}</li>`}
    </ul>
  </section>`;
}

@customElement('gh-home')
export class Home extends LightElement {
  /** With a code, discards that unfinished game first. */
  private readonly overview = new Task(
    this,
    async ([discardedCode]: [string?]) => {
      await openSession();
      if (discardedCode) await api.discard(discardedCode);
      return api.overview();
    },
    (): [string?] => [],
  );

  override render(): TemplateResult {
    setTitle();
    return html`<main class="page home">
      <div class="row wrap">
        <h1 class="push">${msg('Pick a board')}</h1>
        <gh-code-field></gh-code-field>
      </div>
      <ul class="game-cards">
        ${CARDS.map((card) => this.renderCard(card))}
      </ul>
      ${this.overview.render({
        error: (error) => failure(error, () => this.overview.run([])),
        complete: (overview) => this.renderOverview(overview),
      })}
    </main>`;
  }

  private renderCard(card: GameCard): TemplateResult {
    const best = this.overview.value?.bests.find(({ board }) => board.game === card.id);
    return html`<li
      class="card stack accented-by-game"
      .style=${accentOf(card)}
      aria-label=${card.title()}
    >
      ${card.art()}
      <div class="row">
        <h2 class="push">${card.title()}</h2>
        ${best ? html`<span class="muted">${msg(str`Best ${formatScore(best.score, best.board.scoring)}`)}</span>` : nothing}
      </div>
      <gh-play-buttons .card=${card}></gh-play-buttons>
    </li>`;
  }

  private renderOverview({ saved, bests }: Overview): TemplateResult {
    const savedRows = saved.map((game) =>
      gameRow(
        game,
        formatDate(game.savedAt),
        html`<button class="button quiet small" @click=${() => this.discard(game)}>
            ${msg('Discard')}
          </button>
          <a class="button small" href="r/${game.code}">${msg('Resume')}</a>`,
      ),
    );
    const bestRows = bests
      .slice(0, BESTS_SHOWN)
      .map(({ board, score }) =>
        gameRow(
          board,
          '',
          html`<a href="leaderboards/${board.id}"><b>${formatScore(score, board.scoring)}</b></a>`,
        ),
      );
    return html`<div class="home-lists">
      ${list(msg('Unfinished games'), savedRows, msg('A game that you leave half-way waits here for 30 days.'))}
      ${list(
        msg('Your bests'),
        bestRows,
        msg('Finish a game to get on a leaderboard.'),
        html`<a href="leaderboards">${msg('Leaderboards')}</a>`,
      )}
    </div>`;
  }

  private async discard({ code }: SavedGame): Promise<void> {
    const text = msg('It ends as it stands. Any points still count.');
    if (await confirmed(msg('Discard this game?'), text, msg('Discard')))
      await this.overview.run([code]);
  }
}
