import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameContent, PlayContext, PageContent } from '../../board/play-context.ts';
import { controlsButton } from '../../games/controls-button.ts';
import { keyList } from '../../input/key-list.ts';
import { hasCompany, type Scene } from '../../net/match-source.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { results } from '../parts.ts';
import type { RoomContext } from '../room-context.ts';
import { giveUp } from './give-up.ts';
import { overlay } from './overlay.ts';
import { donePanel, nextGame, raceClosingNote, spectatorPanel, matchChat } from './side-panels.ts';

export function livePlayContext(context: RoomContext): PlayContext {
  const { connection, room, rules, module, isHost, isBigScreen, playAgain } = context;
  return {
    source: connection,
    rules,
    isBigScreen,
    finalStandings: connection.result?.standings,
    live: {
      ...{ connection, room, isHost, playAgain },
      bindings: module.bindings,
      seat: () => seatOf(context),
      togglePause: (scene) => togglePause(context, scene),
      nextGame: () => nextGame(context),
    },
    pageContent: (scene, content) => pageContent(context, scene, content),
  };
}

function togglePause(context: RoomContext, scene: Scene | undefined): void {
  const { connection } = context;
  const mayResume = scene?.state === 'paused' && context.room.can.includes('pause');
  if (mayResume) connection.send({ type: 'resume' });
  else connection.pause();
}

function seatOf({ connection, room }: RoomContext): number | null {
  return connection.match ? connection.match.seat : room.you;
}

function pageContent(context: RoomContext, scene: Scene, content: GameContent): PageContent {
  const { connection, room, rules } = context;
  const { result } = connection;
  const page = { aside: nextGame(context), chat: matchChat(context) };
  if (result) {
    return {
      ...page,
      state: 'finished',
      hidesStats: hasCompany(connection) || rules.scoring === 'time',
      panel: results.render(({ resultPanel }) => resultPanel(context, result, content)),
    };
  }
  const isSeated = seatOf(context) !== null;
  if (isSeated && content.done && hasCompany(connection) && scene.state !== 'over') {
    return {
      ...page,
      state: scene.state,
      overlay: overlay(context, scene),
      hidesStats: content.done.hasResigned,
      panel: donePanel(context, scene.tick, content.done, content.remark),
    };
  }
  const panel = [
    hasCompany(connection) || room.cup ? raceClosingNote(context, scene.tick) : nothing,
    isSeated ? controlPanel(context, content) : spectatorPanel(context),
  ];
  if (room.phase === 'lobby') return { ...page, state: 'idle', panel };
  return {
    ...page,
    state: scene.state,
    overlay: overlay(context, scene),
    stopButton: isSeated ? stopButton(context, scene) : nothing,
    panel,
  };
}

function controlPanel(
  { connection, module, rules }: RoomContext,
  content: GameContent,
): TemplateResult {
  return html`<div class="stage-actions">${content.readouts} ${content.actions}</div>
    <div class="stage-pad ${content.keepsPad ? 'kept' : ''}">${content.pad}</div>
    <div class="stack stage-keys">
      ${keyList(module.keys(hasCompany(connection), rules.mode))}
      ${controlsButton(module, { onOpen: () => connection.pause() })}
    </div>`;
}

/** Alone, a player can pause. With company, the only way to stop is to give up. */
function stopButton(context: RoomContext, scene: Scene): unknown {
  const button = (name: IconName, label: string, act: () => unknown): TemplateResult =>
    html`<button class="button square" aria-label=${label} title=${label} @click=${act}>
      ${icon(name)}
    </button>`;
  if (hasCompany(context.connection))
    return scene.state === 'over' ? nothing : button('flag', msg('Give up'), () => giveUp(context));
  const toggle = (): void => togglePause(context, scene);
  if (scene.state === 'paused') return button('play', msg('Go on'), toggle);
  return button('pause', msg('Pause'), toggle);
}
