import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { PlayRules } from '../../shared/match/rules.ts';
import { clockMs, placesOf, type Run } from '../../shared/match/standings.ts';
import { formatTime } from '../locales/format.ts';
import { liveStandings } from './live-standings.ts';
import type { PlayContext } from './play-context.ts';

/** How far one seat has got in a race. */
export interface RaceProgress extends Omit<Run, 'merit'> {
  /** What is left to do, in the game's own unit, out of `total`. */
  left: number;
  total: number;
  /** It has stopped without a finish. */
  isOut: boolean;
}

/** By seat, the places if the race ended now. */
export function placesInRace(rules: PlayRules, progress: RaceProgress[]): number[] {
  const runs = progress.map((racer) => ({
    ...racer,
    merit: -(racer.isOut ? racer.total : racer.left),
  }));
  return placesOf(rules, runs);
}

function progressFigure({ left, finish, isOut }: RaceProgress): string {
  if (finish) return formatTime(clockMs(finish), 2);
  return isOut ? msg('Out') : String(left);
}

export function raceStandings(
  context: PlayContext,
  progress: RaceProgress[],
  unit: string,
): TemplateResult {
  const places = placesInRace(context.rules, progress);
  const positions = progress.map((racer, seat) => ({
    place: places[seat],
    figure: progressFigure(racer),
    share: Math.max(0, 1 - racer.left / racer.total),
  }));
  return liveStandings(context, positions, unit);
}
