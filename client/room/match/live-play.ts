import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Parts, Stage, Surroundings } from '../../board/play-context.ts';
import { controlsButton } from '../../games/controls-button.ts';
import { keyList } from '../../input/key-list.ts';
import { hasCompany, type Scene } from '../../net/match-source.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { resultPanel } from '../result/result.ts';
import type { RoomContext } from '../room-context.ts';
import { curtain, giveUp } from './overlay.ts';
import { nextGame, raceNews, spectatorPanel, stageChat } from './side-panels.ts';

export function roomStage(context: RoomContext): Stage {
  const { connection, rules, card } = context;
  return { source: connection, rules, card, live: context, surround: surround.bind(null, context) };
}

export function togglePause(context: RoomContext, scene: Scene | undefined): void {
  const { connection } = context;
  const mayResume = scene?.state === 'paused' && seatOf(context) === 0 && !hasCompany(connection);
  if (mayResume) connection.send({ type: 'resume' });
  else connection.pause();
}

/** The seat in the match, or before there is one, in the room. */
export function seatOf({ connection, room }: RoomContext): number | null {
  return connection.match ? connection.match.seat : room.you;
}

function surround(context: RoomContext, scene: Scene, parts: Parts): Surroundings {
  const { connection, room, rules } = context;
  const { result } = connection;
  const around = { aside: nextGame(context), chat: stageChat(context) };
  if (result) {
    return {
      ...around,
      state: 'finished',
      hidesStats: hasCompany(connection) || rules.scoring === 'time',
      panel: resultPanel(context, result, parts.remark),
    };
  }
  const isSeated = seatOf(context) !== null;
  const panel = [
    hasCompany(connection) ? raceNews(context, scene.tick, parts.remark) : nothing,
    isSeated ? controlPanel(context, parts) : spectatorPanel(context),
  ];
  if (room.phase === 'lobby') return { ...around, state: 'idle', panel };
  return {
    ...around,
    state: scene.state,
    curtain: curtain(context, scene),
    stopButton: isSeated ? stopButton(context, scene, parts) : nothing,
    panel,
  };
}

function controlPanel({ connection, module, rules }: RoomContext, parts: Parts): TemplateResult {
  return html`<div class="stage-actions">${parts.readouts} ${parts.actions}</div>
    <div class="stage-pad ${parts.keepsPad ? 'kept' : ''}">${parts.pad}</div>
    <div class="stack stage-keys">
      ${keyList(module.keys(hasCompany(connection), rules.mode))}
      ${controlsButton(module, { onOpen: () => connection.pause() })}
    </div>`;
}

/** Alone, a player can pause. With company, the only way to stop is to give up. */
function stopButton(context: RoomContext, scene: Scene, { remark }: Parts): unknown {
  const button = (name: IconName, label: string, act: () => unknown): TemplateResult =>
    html`<button class="button square" aria-label=${label} title=${label} @click=${act}>
      ${icon(name)}
    </button>`;
  if (hasCompany(context.connection))
    return remark ? nothing : button('flag', msg('Give up'), () => giveUp(context));
  const toggle = (): void => togglePause(context, scene);
  if (scene.state === 'paused') return button('play', msg('Go on'), toggle);
  return button('pause', msg('Pause'), toggle);
}
