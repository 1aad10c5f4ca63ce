import './cup-page.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { StoredCup } from '../../shared/protocol/cups.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { roundReplayPath } from '../addresses.ts';
import { gameList } from '../games/game-rows.ts';
import { formatDate } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { Poller } from '../net/poller.ts';
import { SessionWatcher } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, notice, noticePage } from '../ui/notices.ts';
import { csvLink, shareButton } from './cup-links.ts';
import { cupHeadline, cupPodium, cupTable, teamTable } from './cup-table.ts';
import { roundRow } from './round-rows.ts';

/** A cup's lasting page. */
@customElement('gh-cup')
export class CupPage extends LightElement {
  @property() cupId = '';
  private readonly session = new SessionWatcher(this);
  private readonly cup = new Poller(this, () => api.cup(this.cupId));

  override render(): TemplateResult {
    const { value, error, refresh } = this.cup;
    setTitle(msg('Cup'));
    if (value) return this.renderCup(value);
    if (!error) return noticePage(msg('Cup'), loading());
    const isMissing = error instanceof Refusal && error.code === 'not_found';
    const home = html`<a class="button solid" href="./">${msg('Pick a board')}</a>`;
    return noticePage(
      msg('Cup'),
      isMissing
        ? notice(msg('There is no such cup'), msg('The address may be mistyped.'), home)
        : failure(error, refresh),
    );
  }

  private renderCup(cup: StoredCup): TemplateResult {
    const ownId = this.session.value?.player.id;
    const rounds = cup.schedule.map((round, index) => {
      const unplayed =
        round.matchId === null ? msg('Skipped') : cup.finished ? msg('Not played') : '';
      const end = round.matchId
        ? html`<a class="button small" href=${roundReplayPath(round.matchId, cup.id)}
            >${msg('Watch')}</a
          >`
        : html`<span class="muted">${unplayed}</span>`;
      return roundRow(round, index, end);
    });
    return html`<main class="page cup-page">
      <div class="row wrap">
        <h1>
          ${cup.finished ? cupHeadline(cup, ownId) : msg(str`Round ${cup.round} of ${cup.rounds}`)}
        </h1>
        <p class="muted push">${formatDate(cup.playedAt)}</p>
        ${shareButton(cup)} ${csvLink(cup)}
      </div>
      <div class="with-aside">
        <div class="stack">
          ${cup.finished ? cupPodium(cup) : nothing}
          ${cupTable(cup, { title: msg('Cup table'), rows: cup.table, ownId, showsRound: false })}
        </div>
        <div class="stack">${teamTable(cup, false)} ${gameList(msg('Rounds'), rounds, '')}</div>
      </div>
    </main>`;
  }
}
