import '../chat/chat.ts';
import '../../saves/save-button.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { isServerRun } from '../../../shared/match/log.ts';
import { ticksToMs } from '../../../shared/match/time.ts';
import { gamePageLinks } from '../../games/game-tabs.ts';
import { formatTime } from '../../locales/format.ts';
import { getLocale } from '../../locales/locale.ts';
import { isWatchingByChoice } from '../../net/browser-socket.ts';
import { sectionHead } from '../../ui/notices.ts';
import { codeCells, inviteLink, qrCode } from '../lobby/qr-code.ts';
import type { RoomContext } from '../room-context.ts';
import { setupPickers } from '../setup-pickers.ts';
import { startOverLabel } from './start-over.ts';

// The panels beside the board that are the same in every game. They depend on the room and not on the
// scene, so most are guarded against being built again on every frame.

/** A lone player's choice of what comes next. A challenge can only be started again. */
export function nextGame(context: RoomContext): unknown {
  const { card, room, playAgain } = context;
  const isUnderWay = room.phase !== 'lobby' && room.phase !== 'finished';
  if (!room.can.includes('restart') || room.you === null) return nothing;
  const startOver = (): TemplateResult =>
    html`<button class="button" ?hidden=${!isUnderWay} @click=${playAgain}>
      ${startOverLabel(context)}
    </button>`;
  if (room.challenge) return html`<section class="stack new-game">${startOver()}</section>`;
  if (room.seats.length !== 1) return nothing;
  return guard(
    [context, getLocale()],
    () =>
      html`<section class="stack new-game">
        ${sectionHead(msg('Next game'))} ${setupPickers(context, 'alone')} ${startOver()}
        ${saveButton(context)} ${gamePageLinks(card)}
      </section>`,
  );
}

function saveButton({ card, room }: RoomContext): unknown {
  const isOffered = card.modes().some(({ id, saves }) => saves && id === room.mode);
  if (!isOffered || !room.can.includes('save')) return nothing;
  return keyed(
    room.match?.id,
    html`<gh-save-button class="stack" .code=${room.code}></gh-save-button>`,
  );
}

export function hasChat({ room }: RoomContext): boolean {
  const people = room.seats.filter(({ player }) => !isServerRun(player)).length + room.watcherCount;
  return room.chat && people > 1;
}

export function matchChat(context: RoomContext): TemplateResult | undefined {
  const { connection } = context;
  if (!hasChat(context)) return undefined;
  return html`<gh-chat inplay .connection=${connection} .lines=${connection.chat}></gh-chat>`;
}

/** For a race that goes on after someone's finish. */
export function raceClosingNote(
  { connection }: RoomContext,
  tick: number,
  remark?: string,
): TemplateResult | undefined {
  const closingTick = connection.status?.closingTick ?? null;
  if (closingTick === null && !remark) return undefined;
  const left = closingTick === null ? '' : formatTime(ticksToMs(Math.max(0, closingTick - tick)));
  return html`<p class="stage-news">
    <b role="status">${remark}</b> ${left && msg(str`The race closes in ${left}.`)}
  </p>`;
}

/** In place of the controls: the way in for others on a host's big screen, or else one's own. */
export function spectatorPanel(context: RoomContext): unknown {
  const { room, rules, session, isHost, sit } = context;
  if (isHost && !(rules.join && room.seats.some(({ player }) => player.id === room.hostId))) {
    return guard(
      [room.code],
      () =>
        html`<div class="stack stage-invite">
          ${qrCode(inviteLink(room.code, session.publicUrl))} ${codeCells(room.code)}
        </div>`,
    );
  }
  if (!isWatchingByChoice()) {
    return html`<p class="muted">
      ${msg('You are watching, and will get a seat as soon as there is one.')}
    </p>`;
  }
  return html`<button class="button" @click=${() => sit(true)}>
    ${rules.join ? msg('Join in') : msg('Play in the next match')}
  </button>`;
}
