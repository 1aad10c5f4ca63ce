import '../../ui/seconds-left.ts';
import './next-round.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { LiveCup } from '../../../shared/protocol/cups.ts';
import { CUP_BREAK_MS } from '../../../shared/protocol/limits.ts';
import { range } from '../../../shared/range.ts';
import { isWatchingByChoice } from '../../net/browser-socket.ts';
import { icon } from '../../ui/icons.ts';
import type { RoomContext } from '../room-context.ts';

function countdown(seconds: number): TemplateResult {
  return html`<p class="starts-in">
      <b>${msg('Starts in')}</b> <span role="timer">${seconds}</span>
    </p>
    <div class="beats" aria-hidden="true">
      ${range(CUP_BREAK_MS / 1000).map((beat) => html`<i class=${beat < seconds ? 'left' : ''}></i>`)}
    </div>`;
}

/** What the next round is waiting for. */
function wait({ room, connection }: RoomContext, { held, startsAtMs }: LiveCup): TemplateResult {
  if (startsAtMs !== null) {
    const untilMs = startsAtMs - connection.link.serverClock.arrivalOffsetMs;
    return html`<gh-seconds-left .untilMs=${untilMs} .say=${countdown}></gh-seconds-left>`;
  }
  const hasFew = room.seats.filter(({ connected }) => connected).length < 2;
  const unheld = hasFew ? msg('Waiting for players…') : msg('Starting…');
  return html`<p class="starts-in" role="status">
    <b>${held ? msg('The host is holding the cup') : unheld}</b>
  </p>`;
}

function hostButtons({ room, connection, showReplay }: RoomContext, cup: LiveCup): unknown {
  if (!room.can.includes('hold')) return nothing;
  const hold = (): boolean => connection.send({ type: 'hold', held: true });
  const matchId = cup.schedule.findLast((round) => round.matchId)?.matchId;
  return html`<div class="row even cup-buttons">
    <button
      class="button ${cup.held ? 'primary' : ''}"
      @click=${() => connection.send({ type: 'start' })}
    >
      ${icon('play')} ${msg('Start now')}
    </button>
    <button class="button" aria-pressed=${cup.held} @click=${hold}>
      ${icon('pause')} ${msg('Hold', { id: 'hold-cup' })}
    </button>
    <button
      class="button"
      ?hidden=${!matchId}
      @click=${() => matchId && hold() && showReplay(matchId)}
    >
      ${msg('Replay')}
    </button>
  </div>`;
}

/** The part of the screen between two rounds that is about the next. */
export function nextUp(context: RoomContext, cup: LiveCup): TemplateResult {
  const { room, sit, isHost } = context;
  return html`<gh-next-round
      .round=${cup.schedule[cup.round]}
      .label=${msg(str`Next: round ${cup.round + 1}`)}
      ?hasBots=${cup.table.some(({ player }) => player.strength)}
      .footer=${wait(context, cup)}
    ></gh-next-round>
    ${hostButtons(context, cup)}
    <button
      class="button"
      ?hidden=${room.you !== null || isHost || !isWatchingByChoice()}
      @click=${() => sit(true)}
    >
      ${msg('Take a seat')}
    </button>`;
}
