import '../sound/mute-button.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { challengeName, playBar } from '../board/play-bar.ts';
import { gameIcon } from '../games/card.ts';
import { describeOptions } from '../games/options.ts';
import { icon } from '../ui/icons.ts';
import { endButton, hostMenuButton, mayEndMatch } from './host-controls.ts';
import { hasChat } from './match/side-panels.ts';
import { company } from './parts.ts';
import type { RoomContext } from './room-context.ts';

export function roomBar(context: RoomContext): TemplateResult {
  const { room, card, connection, leave } = context;
  const { mode, challenge } = room;
  // The room's own options are those of its next match.
  const options = connection.match?.options ?? (connection.result ? {} : room.options);
  const saves = room.can.includes('pause') && !room.cup;
  const mayEnd = mayEndMatch(context);
  const takesGuests = room.can.includes('invite');
  const hasMenu = mayEnd || (room.can.includes('policy') && (takesGuests || room.watcherCount > 0));
  return playBar({
    gameIcon: gameIcon(card),
    title: card.modeTitle(mode),
    tags: [
      challengeName(challenge, context.isPractice),
      room.cup ? msg(str`Round ${room.cup.round} of ${room.cup.rounds}`) : '',
    ],
    details: [
      describeOptions(card, mode, { ...options }),
      takesGuests && !hasMenu ? msg(str`Room ${room.code}`) : '',
    ],
    extra: [
      watchers(context),
      hasMenu ? hostMenuButton(context) : nothing,
      mayEnd ? endButton(context, 'small wide-only') : nothing,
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

export function chatButton(context: RoomContext): unknown {
  const { connection } = context;
  if (!hasChat(context)) return undefined;
  return company.render(
    () =>
      html`<gh-chat-button
        .connection=${connection}
        .lines=${connection.chat}
        .room=${context.room}
      ></gh-chat-button>`,
  );
}
