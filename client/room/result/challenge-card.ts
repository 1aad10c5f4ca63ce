import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Challenge } from '../../../shared/protocol/api/challenges.ts';
import { challengePath } from '../../addresses.ts';
import { formatPlace, formatScore } from '../../locales/format.ts';
import { api } from '../../net/api.ts';
import { LightElement } from '../../ui/light-element.ts';

function standing({ challenger, score, scoring, you, total }: Challenge): TemplateResult {
  const name = `\u2068${challenger.name}\u2069`;
  const isChallenger = you?.player.id === challenger.id;
  return html`<p ?hidden=${scoring === 'time'}>
      ${msg(str`To beat: ${name}’s ${formatScore(score, scoring)}`)}
    </p>
    <b ?hidden=${!you?.rank || isChallenger}
      >${you?.rank && msg(str`Your first attempt is ${formatPlace(you.rank)} of ${total}`)}</b
    >`;
}

/** How a player stands against a stored run, and the way to its table. */
@customElement('gh-challenge-card')
export class ChallengeCard extends LightElement {
  @property({ attribute: false }) run!: { matchId: string; playerId: string };
  /** Of the match that has just ended. */
  @property() matchId = '';
  @property() unranked = '';
  private readonly challenge = new Task(
    this,
    ([matchId, playerId]) => api.challenge(matchId, playerId),
    () => [this.run.matchId, this.run.playerId, this.matchId] as const,
  );

  override render(): TemplateResult {
    return html`<div class="card stack result-card">
      ${this.challenge.value && standing(this.challenge.value)}
      <p class="muted">${this.unranked}</p>
      <a class="link" href=${challengePath(this.run.matchId, this.run.playerId)}
        >${msg('See everyone’s first attempt')}</a
      >
    </div>`;
  }
}
