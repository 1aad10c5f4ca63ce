import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { UNRANKING_PAUSE } from '../../../shared/ranking/ranked-or-unranked.ts';
import { controlsButton } from '../../games/controls-button.ts';
import { hasCompany, type Scene } from '../../net/match-source.ts';
import { icon } from '../../ui/icons.ts';
import type { RoomContext } from '../room-context.ts';
import { giveUp } from './give-up.ts';
import { hasLonePlayerLeft } from './side-panels.ts';

function pauseNote({ connection, rules }: RoomContext): string {
  const { status } = connection;
  if (status?.stop === 'restart') return msg('The server restarted. That time does not count.');
  if (rules.scoring === 'time') return msg('A time on the leaderboard includes pauses.');
  const pauses = status?.pauses ?? 0;
  if (pauses >= UNRANKING_PAUSE) return msg('After a sixth pause, this run is unranked.');
  return msg(str`Pause ${pauses} of ${UNRANKING_PAUSE - 1}. A sixth unranks the run.`);
}

function paused(context: RoomContext): TemplateResult {
  const { room, connection } = context;
  const isOwn = room.can.includes('pause');
  const waiting = hasCompany(connection)
    ? msg('The server restarted. Waiting for everyone to return.')
    : msg('Waiting for the player to go on.');
  return html`<div class="curtain closed">
    <h2>${msg('Paused')}</h2>
    <p>${isOwn ? pauseNote(context) : waiting}</p>
    <div class="stack" ?hidden=${!isOwn}>
      <button class="button primary large" @click=${() => connection.send({ type: 'resume' })}>
        ${icon('play')} ${msg('Resume')}
      </button>
      <div class="row even">
        ${controlsButton(context.module)}
        <button class="button quiet small" @click=${() => giveUp(context)}>
          ${msg('Give up')}
        </button>
      </div>
    </div>
  </div>`;
}

function playerLeft(): TemplateResult {
  return html`<div class="curtain closed">
    <h2 role="status">${msg('The player has left')}</h2>
    <p>${msg('Their game is kept for them.')}</p>
    <a class="button primary" href="./">${msg('Pick a board')}</a>
  </div>`;
}

/** What covers the board or lies over it while play is not running. */
export function overlay(context: RoomContext, scene: Scene): TemplateResult | undefined {
  const { connection, rules } = context;
  if (hasLonePlayerLeft(context)) return playerLeft();
  if (scene.state === 'paused') return paused(context);
  if (scene.state === 'countdown') {
    // A race's board stays covered until the start, so that nobody can solve it beforehand.
    const covers = scene.tick === 0 && rules.scoring === 'time';
    return html`<div class="curtain ${covers ? 'closed' : ''}">
      <b class="beat" role="status">${scene.beats}</b>
    </div>`;
  }
  if (scene.state === 'waiting' && connection.link.state === 'open') {
    return html`<div class="curtain slow">
      <p class="plate" role="status">${msg('Waiting for the server…')}</p>
    </div>`;
  }
  if (scene.state === 'over' && !connection.result) {
    return html`<div class="curtain slow">
      <p class="plate" role="status">${msg('Storing the result…')}</p>
    </div>`;
  }
  return undefined;
}
