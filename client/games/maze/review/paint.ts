import { NOWHERE, STEP_TICKS, type Course } from '../../../../shared/games/maze/racer.ts';
import { positionOf, type Position } from '../../../../shared/grid.ts';
import { ticksToMs } from '../../../../shared/match/time.ts';
import { paintBackdrop } from '../../../board/backdrop.ts';
import type { Surface } from '../../../board/board-canvas.ts';
import { between, paintDisc, paintLine } from '../../../board/paint.ts';
import { boxAround, paintTags, tagFontPx } from '../../../board/tags.ts';
import { formatChange } from '../../../locales/format.ts';
import { BADGE_INK, type Badge } from '../../../ui/badges.ts';
import { paintExit, paintKey, paintShape, paintStart } from '../paint/prizes.ts';
import { figureOf, paintDot, paintRacers } from '../paint/racers.ts';
import { DUSK, paintWalls } from '../paint/walls.ts';
import { COLOURS, CROSS } from '../shapes.ts';
import type { Route, Routes, WrongTurn } from './routes.ts';

/** One racer's route, set against the shortest. */
export interface Verdict {
  route: Route;
  shortest: number[];
  wrongTurns: WrongTurn[];
}

const placesOf = ({ maze }: Course, cells: readonly number[]): Position[] =>
  cells.map((cell) => positionOf(cell, maze.width));

function paintGround(surface: Surface, { maze }: Course): void {
  paintBackdrop(surface, [maze], (backdrop) => paintWalls(backdrop, maze, DUSK));
}

function paintGoals(surface: Surface, course: Course): void {
  for (const key of placesOf(course, course.keys)) paintKey(surface, key, false);
  if (course.exit !== NOWHERE) paintExit(surface, positionOf(course.exit, course.maze.width));
}

export function paintVerdict(
  surface: Surface,
  course: Course,
  verdict: Verdict,
  { colour }: Badge,
): void {
  const { route, shortest, wrongTurns } = verdict;
  paintGround(surface, course);
  paintLine(surface, placesOf(course, shortest), 0.62, COLOURS.shortest, 'square');
  paintLine(surface, placesOf(course, route.cells), 0.22, colour);
  const astray = wrongTurns.map(({ cells }) => placesOf(course, cells));
  for (const way of astray) paintLine(surface, way, 0.26, DUSK.floor, 'butt');
  surface.context.fillStyle = COLOURS.wrong;
  for (const way of astray) {
    way.slice(1).forEach((at, index) => {
      for (const share of [0.5, 1]) paintDot(surface, between(way[index], at, share), 0.26);
    });
  }
  paintStart(surface, placesOf(course, route.cells)[0], colour);
  paintGoals(surface, course);

  const tags = wrongTurns
    .toSorted((a, b) => b.lostTicks - a.lostTicks)
    .map(({ farthest, lostTicks }) => ({
      text: formatChange(ticksToMs(lostTicks), 'time'),
      at: positionOf(farthest, course.maze.width),
      colour: COLOURS.wrong,
    }));
  for (const { at } of tags) {
    paintDisc(surface, at, 0.42, COLOURS.wrong);
    paintShape(surface, at, { shape: CROSS, size: 0.8, colour: BADGE_INK });
  }
  const keepClear = tags.map(({ at }) => boxAround(at, 0.4));
  paintTags(surface, tags, { fontPx: tagFontPx(surface), corner: [0, 0], keepClear });
}

/** Everyone's routes up to a tick. */
export function paintRoutes(
  surface: Surface,
  { course, routes }: Routes,
  badges: Badge[],
  tick: number,
): void {
  paintGround(surface, course);
  const figures = routes.flatMap(({ seat, cells, ticks }) => {
    const last = ticks.findLastIndex((reached) => reached <= tick);
    if (last < 0) return [];
    const track = {
      cells: cells.slice(0, last + 1),
      progress: Math.min(1, (tick - ticks[last]) / STEP_TICKS),
    };
    return figureOf({ seat, badge: badges[seat] }, track, (cell) =>
      positionOf(cell, course.maze.width),
    );
  });
  for (const { seat, badge, way } of figures) {
    // Each a little off the middle, so that routes through one corridor lie side by side.
    const aside = ((seat % 4) - 1.5) * 0.13;
    const lane = way.map(([x, y]): Position => [x + aside, y + aside]);
    paintLine(surface, lane, 0.12, badge.colour);
  }
  paintGoals(surface, course);
  paintRacers(surface, figures, 1.1, null);
}
