import './transport.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND, ticksToMs } from '../../shared/match/time.ts';
import type { Control } from '../input/held-controls.ts';
import type { KeyHelp } from '../input/key-list.ts';
import { formatTime } from '../locales/format.ts';
import { icon } from '../ui/icons.ts';
import { SPEEDS, type Playback } from './playback.ts';

const SKIP_TICKS = 5 * TICKS_PER_SECOND;
const HOLDING = { delayMs: 300, everyMs: 80 };

export function transportControls(playback: Playback): Control[] {
  const skip = (key: string, ticks: number): Control => ({
    keys: [key],
    act: () => playback.seek(playback.tick + ticks),
    repeat: HOLDING,
  });
  const step = (key: string, ticks: number): Control => ({
    keys: [key],
    act: () => {
      playback.isPlaying = false;
      playback.seek(Math.floor(playback.tick) + ticks);
    },
    repeat: HOLDING,
  });
  return [
    { keys: ['Space', 'KeyP'], act: () => playback.toggle() },
    skip('ArrowLeft', -SKIP_TICKS),
    skip('ArrowRight', SKIP_TICKS),
    step('KeyJ', -1),
    step('KeyK', 1),
    { keys: ['Home'], act: () => playback.seek(0) },
    { keys: ['End'], act: () => playback.seek(playback.lastTick) },
    { keys: ['ArrowUp'], act: () => playback.shiftSpeed(1) },
    { keys: ['ArrowDown'], act: () => playback.shiftSpeed(-1) },
    { keys: ['KeyN'], act: ({ shift }) => playback.shiftSeat(shift ? -1 : 1) },
  ];
}

export function transportKeys(hasCompany: boolean): KeyHelp {
  const keys: KeyHelp = [
    [msg('Play, pause'), ['Space']],
    [msg('5 seconds'), ['ArrowLeft', 'ArrowRight']],
    [msg('One frame'), ['KeyJ', 'KeyK']],
    [msg('Speed'), ['ArrowUp', 'ArrowDown']],
  ];
  return hasCompany ? [...keys, [msg('Next player'), ['KeyN']]] : keys;
}

function playButton(playback: Playback): TemplateResult {
  const [face, label] = playback.isPlaying
    ? [icon('pause'), msg('Pause')]
    : playback.isAtEnd
      ? [icon('anticlockwise'), msg('Watch again')]
      : [icon('play'), msg('Play', { id: 'play-replay' })];
  return html`<button
    class="button primary square"
    aria-label=${label}
    title=${label}
    @click=${() => playback.toggle()}
  >
    ${face}
  </button>`;
}

function slider(playback: Playback, spoken: string): TemplateResult {
  const { tick, lastTick } = playback;
  const seek = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) playback.seek(target.valueAsNumber);
  };
  // The page's keys stop at a field, and the slider's own would move it by a single tick.
  const press = (event: KeyboardEvent): void => {
    const control = transportControls(playback).find(({ keys }) => keys.includes(event.code));
    if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || control.repeat)
      control.act({ isRepeat: event.repeat, shift: event.shiftKey });
  };
  return html`<input
    type="range"
    aria-label=${msg('Position in the replay')}
    aria-valuetext=${spoken}
    max=${lastTick}
    .valueAsNumber=${Math.floor(tick)}
    .style=${`--done: ${tick / lastTick}`}
    @input=${seek}
    @keydown=${press}
  />`;
}

/** Play, position and speed, along the foot of the page. */
export function transport(playback: Playback): TemplateResult {
  const [now, end] = [playback.tick, playback.lastTick].map((tick) => formatTime(ticksToMs(tick)));
  return html`<section class="transport" aria-label=${msg('Replay controls')}>
    ${playButton(playback)}
    <span class="elapsed"><b>${now}</b> <span class="muted">/ ${end}</span></span>
    ${slider(playback, msg(str`${now} of ${end}`, { id: 'time-of-total' }))}
    <div class="picker" role="group" aria-label=${msg('Speed')}>
      ${SPEEDS.map(
        (speed) =>
          html`<button
            aria-pressed=${speed === playback.speed}
            @click=${() => (playback.speed = speed)}
          >
            ${speed}×
          </button>`,
      )}
    </div>
  </section>`;
}
