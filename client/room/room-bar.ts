import './chat/chat-button.ts';
import '../sound/mute-button.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { challengeName, playBar } from '../board/play-bar.ts';
import { gameIcon } from '../games/card.ts';
import { describeOptions } from '../games/options.ts';
import { confirmed } from '../ui/dialogs.ts';
import { icon } from '../ui/icons.ts';
import { hasChat } from './match/side-panels.ts';
import type { RoomContext } from './room-context.ts';

export function roomBar(context: RoomContext): TemplateResult {
  const { room, card, connection, leave } = context;
  const { mode, challenge } = room;
  // The room's own options are those of its next match.
  const options = connection.match?.options ?? (connection.result ? {} : room.options);
  const saves = room.can.includes('pause');
  const mayEnd = room.can.includes('end') && !saves && !challenge;
  return playBar({
    gameIcon: gameIcon(card),
    title: card.modeTitle(mode),
    tags: [challengeName(challenge, context.isPractice)],
    details: [
      describeOptions(card, mode, { ...options }),
      room.can.includes('invite') ? msg(str`Room ${room.code}`) : '',
    ],
    extra: [
      watchers(context),
      mayEnd ? endButton(context) : nothing,
      chatButton(context),
      html`<gh-mute-button></gh-mute-button>`,
    ],
    exit: { label: saves ? msg('Save and exit') : msg('Leave'), act: leave },
  });
}

function watchers({ room, isHost }: RoomContext): TemplateResult | undefined {
  const watching = room.watcherCount - (isHost && room.you === null ? 1 : 0);
  if (watching <= 0) return undefined;
  return html`<span class="row muted watchers"
    >${icon('eye')} <span>${msg(str`${watching} watching`)}</span></span
  >`;
}

function chatButton(context: RoomContext): TemplateResult | undefined {
  const { connection } = context;
  if (!hasChat(context)) return undefined;
  return html`<gh-chat-button
    .connection=${connection}
    .lines=${connection.chat}
  ></gh-chat-button>`;
}

function endButton({ connection, mode, room }: RoomContext): TemplateResult {
  const end = async (): Promise<void> => {
    const effect = msg('It ends for everyone, with the standings so far.');
    const risksRating = mode.isRated && room.you !== null;
    const text = risksRating
      ? `${effect} ${msg('If it is rated and you are still playing, that counts as a loss.')}`
      : effect;
    if (await confirmed(msg('End the match?'), text, msg('End match')))
      connection.send({ type: 'end' });
  };
  const label = msg('End match');
  return html`<button class="button small wide-only" @click=${end}>${label}</button>
    <button class="button quiet square narrow-only" aria-label=${label} @click=${end}>
      ${icon('stop')}
    </button>`;
}
