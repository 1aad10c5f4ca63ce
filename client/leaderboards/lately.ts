import './lately.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Happening } from '../../shared/protocol/api/hall.ts';
import { cupPath, replayPath } from '../addresses.ts';
import { accentOf } from '../games/card.ts';
import { cardOf } from '../games/registry.ts';
import { formatDate, formatGap, formatScore, gapBetween } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { Poller } from '../net/poller.ts';
import { openSession } from '../net/session.ts';
import { openRoom, raceGhost } from '../start/open-room.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { avatar } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { sectionHead } from '../ui/notices.ts';
import { leaderboardName } from './leaderboard-name.ts';

function headline({ kind, player }: Happening, isOwn: boolean): string {
  // Isolated, so that a right-to-left name cannot reorder the sentence.
  const name = `\u2068${player.name}\u2069`;
  return {
    beaten: msg(str`${name} beat your best`),
    record: isOwn ? msg('You set the record') : msg(str`${name} set the record`),
    gold: isOwn ? msg('You won gold') : msg(str`${name} won gold`),
    cup: isOwn ? msg('You won a cup') : msg(str`${name} won a cup`),
  }[kind];
}

function details(news: Happening): string[] {
  if (news.kind === 'cup') return [msg(str`${news.players} players`)];
  const { board, score, yourScore } = news;
  const gap =
    yourScore === undefined
      ? ''
      : formatGap(Math.abs(gapBetween(score, yourScore, board.scoring)), board.scoring);
  return [leaderboardName(board), gap ? msg(str`by ${gap}`) : formatScore(score, board.scoring)];
}

/** What has happened in the hall, or in a club. It is not there until something has. */
@customElement('gh-lately')
export class Lately extends LightElement {
  @property() club: string | undefined;
  @property({ type: Number }) rows = Infinity;
  private readonly opening = new AsyncAction(this);
  private readonly shown = new Poller(
    this,
    async () => ({
      ownId: (await openSession()).player.id,
      ...(await api.lately({ club: this.club })),
    }),
    () => this.club ?? '',
  );

  override render(): TemplateResult | undefined {
    const { ownId, lately = [] } = this.shown.value ?? {};
    this.hidden = lately.length === 0;
    if (this.hidden) return undefined;
    return html`<section aria-label=${msg('Lately')}>
      ${sectionHead(msg('Lately'))}
      <ul class="rows">
        ${lately.slice(0, this.rows).map((news) => this.renderRow(news, news.player.id === ownId))}
      </ul>
      ${this.opening.renderError()}
    </section>`;
  }

  private renderRow(news: Happening, isOwn: boolean): TemplateResult {
    const card = news.kind === 'cup' ? undefined : cardOf(news.board.game);
    return html`<li class=${card ? 'accented-by-game' : ''} .style=${card ? accentOf(card) : ''}>
      ${avatar(playerBadge(news.player))}
      <div class="push">
        <b>${headline(news, isOwn)}</b>
        <p class="caption">${[...details(news), formatDate(news.finishedAt)].join(' · ')}</p>
      </div>
      ${this.renderAction(news, isOwn)}
    </li>`;
  }

  private renderAction(news: Happening, isOwn: boolean): TemplateResult {
    if (news.kind === 'cup')
      return html`<a class="button small quiet" href=${cupPath(news.cupId)}
        >${msg('Cup table')}</a
      >`;
    const { board, matchId, player, kind } = news;
    const card = cardOf(board.game);
    if (isOwn || !card)
      return html`<a class="button small quiet" href=${replayPath(matchId, player.id)}
        >${msg('Watch', { id: 'watch-replay' })}</a
      >`;
    const isRace = board.scoring === 'time';
    const open = (): Promise<void> =>
      isRace ? raceGhost(matchId, player.id) : openRoom(card, 'alone', board.mode, board.options);
    return html`<button
      class="button small ${kind === 'beaten' ? 'primary' : 'accented'}"
      ?disabled=${this.opening.isBusy}
      @click=${() => this.opening.run(open)}
    >
      ${isRace ? [icon('ghost'), msg('Race ghost')] : [icon('play'), msg('Play', { id: 'play-now' })]}
    </button>`;
  }
}
