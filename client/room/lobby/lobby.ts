import '../../ui/seconds-left.ts';
import '../chat/chat.ts';
import './invite.ts';
import './lobby.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { gameIcon } from '../../games/card.ts';
import { controlsButton } from '../../games/controls-button.ts';
import { checkbox } from '../../games/option-pickers.ts';
import { isOverridden } from '../../games/options.ts';
import { icon } from '../../ui/icons.ts';
import { sectionHead } from '../../ui/notices.ts';
import { policySwitches } from '../policy-switches.ts';
import type { RoomContext } from '../room-context.ts';
import { setupPickers } from '../setup-pickers.ts';
import { lobbyPlayers } from './lobby-players.ts';

function mainAction(context: RoomContext): TemplateResult | undefined {
  const { room, rules, isHost, connection } = context;
  if (isHost) {
    const isRace = rules.scoring === 'time' && !rules.isCooperative;
    const label = room.cup ? msg('Start the cup') : isRace ? msg('Start race') : msg('Start');
    const isShort = room.seats.length < rules.seats.min && room.startsAtMs === null;
    return html`<button
      class="button primary large"
      ?disabled=${isShort}
      @click=${context.playAgain}
    >
      ${icon('play')} ${label}
    </button>`;
  }
  if (room.you === null) {
    const isFull = room.seats.filter(({ player }) => !player.strength).length >= rules.seats.max;
    return html`<button
      class="button primary large"
      ?disabled=${isFull}
      @click=${() => context.sit(true)}
    >
      ${msg('Take a seat')}
    </button>`;
  }
  const { ready } = room.seats[room.you];
  return html`<button
    class="button large ${ready ? '' : 'primary'}"
    @click=${() => connection.send({ type: 'ready', ready: !ready })}
  >
    ${ready ? msg('Not ready yet') : msg('I’m ready')}
  </button>`;
}

/** What the room is waiting for. */
function nextUp({ room, rules, isHost, connection }: RoomContext): unknown {
  if (room.startsAtMs !== null) {
    const say = (seconds: number): string =>
      msg(str`Starting in ${seconds} s, with bots in free seats`);
    return html`<gh-seconds-left
      .untilMs=${room.startsAtMs - connection.link.serverClock.arrivalOffsetMs}
      .say=${say}
    ></gh-seconds-left>`;
  }
  if (room.seats.length < rules.seats.min) return msg(str`Players needed: ${rules.seats.min}`);
  if (room.clubId && !room.hostId) return msg('Waiting for the club’s owner or a helper');
  if (!isHost) return room.cup ? msg('The host starts the cup') : msg('The host starts the match');
  const unready = room.seats.filter(({ player, ready }) => !ready && player.id !== room.hostId);
  if (unready.length === 1)
    return html`<bdi>${msg(str`${unready[0].player.name} isn’t ready yet`)}</bdi>`;
  return unready.length > 1 ? msg(str`${unready.length} aren’t ready yet`) : '';
}

function standing({ room, isHost }: RoomContext): string {
  const openness = room.locked
    ? msg('Locked room')
    : room.listed
      ? msg('Listed room')
      : room.clubId
        ? msg('Club room')
        : msg('Private room');
  if (isHost) return `${openness} · ${msg('You are the host')}`;
  const name = room.locked ? openness : msg(str`Room ${room.code}`);
  return room.you === null ? `${name} · ${msg('You are watching')}` : name;
}

function hostSwitches(context: RoomContext): TemplateResult | undefined {
  const { room, sit } = context;
  if (!room.can.includes('policy')) return undefined;
  return html`<section>
    ${sectionHead(msg('Room'))}
    <div class="row wrap host-switches">
      ${policySwitches(context)}
      ${checkbox(msg('Big screen: host without a seat'), room.you === null, (isBig) => sit(!isBig))}
    </div>
  </section>`;
}

function sample({ room, card, module }: RoomContext): TemplateResult {
  const isSample = !isOverridden(card.fields(room.mode), { ...room.options });
  return html`${sectionHead(msg('The game'), isSample ? msg('A sample; the match gets its own') : msg('Revealed at the start'))}
    <div class="sample">
      ${module.sample?.(room.mode, { ...room.options }, room.seats.length) ?? card.art()}
    </div>`;
}

/** What a lobby is about: one match, or a cup. */
export interface LobbySubject {
  title: unknown;
  setup: unknown;
}

function nextMatch(context: RoomContext): LobbySubject {
  const { room, card, module, connection } = context;
  const setUpCup = async (): Promise<void> => {
    const { cupPresets } = await import('../../games/cup-presets.ts');
    connection.send({ type: 'cup', rounds: cupPresets()[0].rounds });
  };
  return {
    title: [gameIcon(card), card.modeTitle(room.mode)],
    setup: html`${module.picture ? sectionHead(msg('The game')) : sample(context)}
      ${setupPickers(context, 'together')}
      <div class="row even">
        ${controlsButton(module)}
        <button class="button small" ?hidden=${!room.can.includes('cup')} @click=${setUpCup}>
          ${icon('cup')} ${msg('Play a cup')}
        </button>
      </div>`,
  };
}

export function lobby(context: RoomContext, { title, setup } = nextMatch(context)): TemplateResult {
  const { room, connection, isHost } = context;
  return html`<main class="page lobby ${isHost && room.you === null ? 'big-screen' : ''}">
    <div class="row wrap lobby-head">
      <h1 class="row">${title}</h1>
      <p class="muted push">${standing(context)}</p>
      <p class="muted next-up">${nextUp(context)}</p>
      <div class="row lobby-actions">
        <button class="button large" @click=${context.leave}>${msg('Leave')}</button>
        ${mainAction(context)}
      </div>
    </div>
    <div class="lobby-columns">
      <div class="stack people">
        ${isHost ? html`<gh-invite .code=${room.code} .isLocked=${room.locked} .isForClub=${room.clubId !== null}></gh-invite>` : nothing}
        ${lobbyPlayers(context)}
      </div>
      <section class="stack setup">${setup}</section>
      <div class="stack talk">
        ${hostSwitches(context)}
        <section class="stack chat">
          ${sectionHead(msg('Chat'))}
          ${
            room.chat
              ? html`<gh-chat
                  .connection=${connection}
                  .lines=${connection.chat}
                  .room=${room}
                ></gh-chat>`
              : html`<p class="muted">${msg('Chat is turned off.')}</p>`
          }
        </section>
      </div>
    </div>
  </main>`;
}
