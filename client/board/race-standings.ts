import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { ticksToMs } from '../../shared/match/time.ts';
import { formatTime } from '../locales/format.ts';
import { liveStandings } from './live-standings.ts';
import type { PlayContext } from './play-context.ts';

/** How far one seat has got in a race. */
export interface RaceProgress {
  /** What is left to do, in the game's own unit, out of `total`; null where that is secret. */
  left: number | null;
  total: number;
  finishTick: number | null;
  isOut: boolean;
}

function compareProgress(a: RaceProgress, b: RaceProgress): number {
  const finishOf = (racer: RaceProgress): number => racer.finishTick ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(a.isOut) - Number(b.isOut) || finishOf(a) - finishOf(b) || (a.left ?? 0) - (b.left ?? 0)
  );
}

export function placeInRace(progress: RaceProgress[], seat: number): number | null {
  if (progress[seat].left === null && progress[seat].finishTick === null) return null;
  return 1 + progress.filter((racer) => compareProgress(racer, progress[seat]) < 0).length;
}

function progressFigure({ left, finishTick, isOut }: RaceProgress): string {
  if (finishTick !== null) return formatTime(ticksToMs(finishTick), 2);
  return isOut ? msg('Out') : String(left ?? '?');
}

export function raceStandings(
  context: PlayContext,
  progress: RaceProgress[],
  unit: string,
): TemplateResult {
  const positions = progress.map((racer, seat) => ({
    place: placeInRace(progress, seat),
    figure: progressFigure(racer),
    share: racer.left === null ? null : Math.max(0, 1 - racer.left / racer.total),
  }));
  return liveStandings(context, positions, unit);
}
