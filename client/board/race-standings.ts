import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { ticksToMs } from '../../shared/match/time.ts';
import { formatTime } from '../locales/format.ts';
import { liveStandings } from './live-standings.ts';
import type { Stage } from './play-context.ts';

/** How far one seat has got in a race. */
export interface Lane {
  /** What is left to do, in the game's own unit, out of `total`; null where that is secret. */
  left: number | null;
  total: number;
  finishTick: number | null;
  isOut: boolean;
}

function compareLanes(a: Lane, b: Lane): number {
  const finishOf = (lane: Lane): number => lane.finishTick ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(a.isOut) - Number(b.isOut) || finishOf(a) - finishOf(b) || (a.left ?? 0) - (b.left ?? 0)
  );
}

export function placeInRace(lanes: Lane[], seat: number): number | null {
  if (lanes[seat].left === null && lanes[seat].finishTick === null) return null;
  return 1 + lanes.filter((lane) => compareLanes(lane, lanes[seat]) < 0).length;
}

function laneFigure({ left, finishTick, isOut }: Lane): string {
  if (finishTick !== null) return formatTime(ticksToMs(finishTick), 2);
  return isOut ? msg('Out') : String(left ?? '?');
}

export function raceStandings(stage: Stage, lanes: Lane[], unit: string): TemplateResult {
  const positions = lanes.map((lane, seat) => ({
    place: placeInRace(lanes, seat),
    figure: laneFigure(lane),
    share: lane.left === null ? null : Math.max(0, 1 - lane.left / lane.total),
  }));
  return liveStandings(stage, positions, unit);
}
