import './challenge-page.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Attempt, Challenge } from '../../shared/protocol/api/challenges.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import { codePath, replayPath } from '../addresses.ts';
import { accentOf, gameIcon } from '../games/card.ts';
import { describeOptions } from '../games/options.ts';
import { cardOf } from '../games/registry.ts';
import { explain } from '../locales/errors.ts';
import { formatNumber, formatScore } from '../locales/format.ts';
import { api } from '../net/api.ts';
import { Poller } from '../net/poller.ts';
import { openSession } from '../net/session.ts';
import { setTitle } from '../router.ts';
import { raceGhost } from '../start/open-room.ts';
import { AsyncAction } from '../ui/async-action.ts';
import { avatar, playerName } from '../ui/avatar.ts';
import { playerBadge } from '../ui/badges.ts';
import { icon } from '../ui/icons.ts';
import { LightElement } from '../ui/light-element.ts';
import { failure, loading, notice, noticePage, sectionHead, staleNote } from '../ui/notices.ts';
import { shareChallenge } from './share-challenge.ts';

function attempts({ entries, you, total, scoring, playable }: Challenge): TemplateResult {
  const isListed = entries.some(({ player }) => player.id === you?.player.id);
  const row = ({ rank, player, score, matchId }: Attempt): TemplateResult => {
    const isOwn = player.id === you?.player.id;
    // A replay would give the seed away to someone who has yet to play it.
    const watch =
      matchId &&
      html`<a class="button small quiet" href=${replayPath(matchId, player.id)}
        >${msg('Watch', { id: 'watch-replay' })}</a
      >`;
    return html`<li class=${isOwn ? 'you' : ''}>
      <span class="muted place">${rank ?? '–'}</span> ${avatar(playerBadge(player))}
      <span class="row push">${playerName(player, isOwn)}</span>
      <b>${score === null ? msg('No finish') : formatScore(score, scoring)}</b>
      ${you && playable ? watch : nothing}
    </li>`;
  };
  return html`<section>
    ${sectionHead(msg('First attempts'), formatNumber(total))}
    <ol class="rows">
      ${[...entries, ...(you && !isListed ? [you] : [])].map(row)}
    </ol>
  </section>`;
}

/** One player's run, offered to whoever has the link. */
@customElement('gh-challenge')
export class ChallengePage extends LightElement {
  /** The ids of its match and of its player, with a dash between them. */
  @property() run = '';
  private readonly opening = new AsyncAction(this);
  private readonly challenge = new Poller(this, async () => {
    await openSession();
    return api.challenge(...this.ids);
  });

  override render(): TemplateResult {
    const [title, { value, error, refresh }] = [msg('Challenge'), this.challenge];
    setTitle(title);
    if (value) return this.renderChallenge(value);
    if (!error) return noticePage(title, loading());
    const isFinal = error instanceof Refusal && ['not_found', 'replay_secret'].includes(error.code);
    const ways = html`<a class="button solid" href="./">${msg('Pick a board')}</a>
      <a class="button" href=${codePath()}>${msg('I have a personal code')}</a>`;
    return noticePage(
      title,
      isFinal
        ? notice(msg('There is no such challenge'), explain(error), ways)
        : failure(error, refresh),
    );
  }

  /** A chat program may have made the sentence's full stop part of the link. */
  private get ids(): [matchId: string, playerId: string] {
    const [matchId = '-', playerId = '-'] = this.run.match(/\w+/g) ?? [];
    return [matchId, playerId];
  }

  private renderChallenge(challenge: Challenge): TemplateResult {
    const { game, mode, options, challenger, score, scoring, you, playable } = challenge;
    const card = cardOf(game);
    if (!card) return noticePage(msg('Challenge'), nothing);
    const [name, figure] = [`\u2068${challenger.name}\u2069`, formatScore(score, scoring)];
    const isOwn = you?.player.id === challenger.id;
    const terms = you
      ? msg('Only a first attempt goes into the table. No challenge counts on a leaderboard.')
      : msg(
          'You get the very same game, unseen. Your first attempt goes into the table, however it ends.',
        );
    return html`<main class="page narrow challenge accented-by-game" .style=${accentOf(card)}>
      <p class="row muted">
        ${gameIcon(card)}
        ${[card.modeTitle(mode), describeOptions(card, mode, options)].filter(Boolean).join(' · ')}
      </p>
      <h1>
        ${isOwn ? msg(str`Who can beat your ${figure}?`) : msg(str`Can you beat ${name}’s ${figure}?`)}
      </h1>
      <p>
        ${playable ? terms : msg('This challenge is closed, because its replay is no longer kept.')}
      </p>
      <div class="row wrap" ?hidden=${!playable}>
        <button
          class="button large ${you ? '' : 'primary'}"
          ?disabled=${this.opening.isBusy}
          @click=${() => this.opening.run(() => raceGhost(...this.ids))}
        >
          ${icon('play')} ${you ? msg('Practise') : msg('Take the challenge')}
        </button>
        <button
          class="button large ${isOwn ? 'primary' : ''}"
          @click=${() => shareChallenge(...this.ids)}
        >
          ${icon('copy')} ${msg('Share')}
        </button>
      </div>
      ${this.opening.renderError()} ${staleNote(this.challenge)} ${attempts(challenge)}
    </main>`;
  }
}
