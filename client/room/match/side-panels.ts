import { isServerRun, isSolo } from '../../../shared/match/players.ts';
import '../../saves/save-button.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ticksToMs } from '../../../shared/match/time.ts';
import type { Done } from '../../board/play-context.ts';
import { gamePageLinks } from '../../games/game-tabs.ts';
import { formatPlace, formatTime } from '../../locales/format.ts';
import { getLocale } from '../../locales/locale.ts';
import { sectionHead } from '../../ui/notices.ts';
import { company } from '../parts.ts';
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

export function matchChat(context: RoomContext): unknown {
  const { connection } = context;
  if (!hasChat(context)) return undefined;
  return company.render(
    () =>
      html`<gh-chat
        inplay
        .connection=${connection}
        .lines=${connection.chat}
        .room=${context.room}
      ></gh-chat>`,
  );
}

function closingNews({ connection, mode, rules }: RoomContext, tick: number): string | undefined {
  const closingTick = connection.status?.closingTick ?? null;
  if (closingTick === null) return undefined;
  const left = formatTime(ticksToMs(Math.max(0, closingTick - tick)));
  if (rules.scoring === 'time') return msg(str`The race closes in ${left}.`);
  // A mode with a length of its own shows the time left itself.
  return mode.lengthSeconds ? undefined : msg(str`Time is up in ${left}.`);
}

/** For a race that goes on after someone's finish. */
export function raceClosingNote(context: RoomContext, tick: number): TemplateResult | undefined {
  const news = closingNews(context, tick);
  return news ? html`<p class="stage-news">${news}</p>` : undefined;
}

/** In place of the controls, for a player whose own play has ended while the others go on. */
export function donePanel(
  context: RoomContext,
  tick: number,
  { hasResigned, place }: Done,
  remark?: string,
): TemplateResult {
  const seats = context.connection.match?.players.length;
  const standing = place !== null && msg(str`For now you are ${formatPlace(place)} of ${seats}.`);
  return html`<div class="card stage-done">
    <p role="status">
      <b>${hasResigned ? msg('You gave up.') : msg('Your run is over.')} ${standing || nothing}</b>
    </p>
    <p class="muted" ?hidden=${!remark}>${remark}</p>
    <p class="muted">
      ${closingNews(context, tick) ?? msg('The result comes when the others are done.')}
    </p>
  </div>`;
}

/** The one player of a match that waits for them is no longer in its room. */
export function hasLonePlayerLeft({ connection, room }: RoomContext): boolean {
  const players = connection.match?.players ?? [];
  const isHere = room.seats.some(
    ({ player, connected }) => connected && player.id === players.at(0)?.id,
  );
  return isSolo(players) && connection.match?.seat === null && !isHere;
}

/** In place of the controls: the way in for others on a big screen, and one's own way to a seat. */
export function spectatorPanel(context: RoomContext): unknown {
  const { room, rules, isHost, isBigScreen, sit } = context;
  if (hasLonePlayerLeft(context)) return nothing;
  if (!isBigScreen) {
    return html`<p class="muted">
      ${room.cup ? msg('You are watching, and join the cup at the next round that has a seat.') : msg('You are watching, and will get a seat as soon as there is one.')}
    </p>`;
  }
  return guard(
    [room, getLocale()],
    () =>
      html`<div class="stage-invite">${company.render(({ joinNote }) => joinNote(context))}</div>
        <button class="button stage-seat" ?hidden=${isHost} @click=${() => sit(true)}>
          ${rules.join && !room.cup ? msg('Join in') : msg('Play in the next match')}
        </button>`,
  );
}
