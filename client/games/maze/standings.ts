import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { isRacing } from '../../../shared/games/maze/racer.ts';
import { finishOf } from '../../../shared/games/maze/rules.ts';
import type { AnyMazeView } from '../../../shared/games/maze/treasure.ts';
import type { PlayRules } from '../../../shared/match/rules.ts';
import { placesOf } from '../../../shared/match/standings.ts';
import { MAX_MATCH_TICKS, ticksToMs } from '../../../shared/match/time.ts';
import { liveStandings, type Position } from '../../board/live-standings.ts';
import type { PlayContext } from '../../board/play-context.ts';
import { formatNumber, formatTime } from '../../locales/format.ts';
import { FLAG, KEY, MARK_NAMES } from './shapes.ts';

export function shapeIcon(shape: string): TemplateResult {
  return html`<svg class="maze-shape" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${shape} />
  </svg>`;
}

const MARK_FACES = [...MARK_NAMES, shapeIcon(FLAG)];
const KEY_FACES = Array<TemplateResult>(4).fill(shapeIcon(KEY));

/**
 * By seat, from nothing but the marks, keys or points that everyone may know. In a race, whoever got
 * theirs first is ahead. A racer who has none yet has no place.
 */
export function placesIn(rules: PlayRules, { racers, progress }: AnyMazeView): (number | null)[] {
  const runs = racers.map((racer, seat) => {
    const { count, tick } = progress[seat];
    return {
      merit: rules.scoring === 'time' ? count - tick / MAX_MATCH_TICKS : count,
      finish: finishOf(racer),
      helped: racer.path !== 'unused',
      resigned: racer.resigned,
    };
  });
  return placesOf(rules, runs).map((place, seat) =>
    progress[seat].count > 0 || !isRacing(racers[seat]) ? place : null,
  );
}

export function mazeStandings(
  context: PlayContext,
  view: AnyMazeView,
  places: (number | null)[],
): TemplateResult {
  const most = Math.max(1, ...view.progress.map(({ count }) => count));
  const hasKeys = view.keys.length > 0;
  const positions = view.racers.map(({ finishTick, resigned }, seat): Position => {
    const [place, { count }] = [places[seat], view.progress[seat]];
    if (resigned) return { place, figure: msg('Out'), share: null };
    if ('hoard' in view) return { place, figure: formatNumber(count), share: count / most };
    const faces = hasKeys ? KEY_FACES : MARK_FACES;
    return finishTick === null
      ? { place, figure: '', share: count / faces.length, faces }
      : { place, figure: formatTime(ticksToMs(finishTick), 2), share: 1, faces };
  });
  const unit =
    'hoard' in view
      ? msg('Points')
      : hasKeys
        ? msg('Keys', { id: 'maze-keys' })
        : msg('Marks passed');
  return liveStandings(context, positions, unit);
}

/** The seats that are still racing, best first. */
export function leadersOf({ racers }: AnyMazeView, places: (number | null)[]): number[] {
  const rankOf = (seat: number): number => places[seat] ?? racers.length;
  const racing = [...racers.keys()].filter((seat) => isRacing(racers[seat]));
  return racing.sort((a, b) => rankOf(a) - rankOf(b));
}
