import { TICKS_PER_SECOND } from '../../shared/match/time.ts';
import type { Playback } from './playback.ts';

/** The query of a link to what is on the screen. Two decimals are enough to name a tick. */
export function momentQuery({ tick, seat }: Playback): string {
  return `t=${Number((Math.floor(tick) / TICKS_PER_SECOND).toFixed(2))}&seat=${seat}`;
}

/** A link to a moment opens paused there, and any other plays. What makes no sense is ignored. */
export function cue(playback: Playback, query: URLSearchParams): void {
  const followed = playback.seekable.replay.standings.find(
    ({ seat, player }) => String(seat) === query.get('seat') || player.id === query.get('player'),
  );
  if (followed) playback.seat = followed.seat;
  const seconds = Number.parseFloat(query.get('t') ?? '');
  if (Number.isNaN(seconds)) playback.toggle();
  else playback.seek(Math.round(seconds * TICKS_PER_SECOND));
}
