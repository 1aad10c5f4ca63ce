import { msg, str } from '@lit/localize';
import { mazeOf } from '../../../../shared/games/maze/fog.ts';
import { neighbour, openSides, type Maze } from '../../../../shared/games/maze/maze.ts';
import { holdsKey, isRacing, keysLeft, NOWHERE } from '../../../../shared/games/maze/racer.ts';
import type { AnyMazeView } from '../../../../shared/games/maze/treasure.ts';
import { positionOf, type Position } from '../../../../shared/grid.ts';
import { TICKS_PER_SECOND } from '../../../../shared/match/time.ts';
import { paintBackdrop } from '../../../board/backdrop.ts';
import { BOARD_COLOURS, type Surface } from '../../../board/board-canvas.ts';
import { paintDisc, paintLine } from '../../../board/paint.ts';
import { boxAround, paintTags, tagFontPx, type Tag } from '../../../board/tags.ts';
import { BADGE_INK, type Badge } from '../../../ui/badges.ts';
import { COLOURS, MARK_NAMES } from '../shapes.ts';
import type { Track } from '../tracks.ts';
import { paintExit, paintGlow, paintHoard, paintKey, paintStart, paintText } from './prizes.ts';
import {
  figureOf,
  paintCrowd,
  paintOpenings,
  paintRacers,
  paintTrail,
  paintVisited,
  type Figure,
} from './racers.ts';
import { DAYLIGHT, NIGHT, paintLantern, paintWalls, REMEMBERED, type Area } from './walls.ts';

const FAINT = { ghost: 0.55, resigned: 0.35 };
/** In cells. No tag comes nearer than this to a player who is racing. */
const NEXT_CELLS = 2.5;

export interface RacePicture {
  view: AnyMazeView;
  tick: number;
  tracks: Track[];
  badges: Badge[];
  ownSeat: number | null;
  /** By the camera, where the maze is larger than the surface. */
  followedSeat: number;
  /** -1 in a race without a ghost. */
  ghostSeat: number;
  /** The racers who are drawn large, leaders first, with the text of any tag. */
  named: Map<number, string | undefined>;
  /** For a room to read, and not for one person. */
  isBig: boolean;
}

type Place = (cell: number) => Position;

/** Returns the part of the maze that it had room for. */
export function paintRace(surface: Surface, picture: RacePicture): Area {
  const { context, cell, columns, rows } = surface;
  const { view, tracks, badges, ownSeat, followedSeat, ghostSeat, named, isBig } = picture;
  const maze = mazeOf(view.chart);
  const place: Place = (at) => positionOf(at, maze.width);
  const alphaOf = (seat: number): number =>
    view.racers[seat].resigned ? FAINT.resigned : seat === ghostSeat ? FAINT.ghost : 1;
  // Rivals who have finished would hide the flag.
  const isDrawn = (seat: number): boolean =>
    tracks[seat].cells.length > 0 && (seat === ownSeat || view.racers[seat].finishTick === null);
  const figureAt = ({ cells, progress }: Track, seat: number): Figure => {
    // Only those that are drawn large have a trail.
    const track = { cells: named.has(seat) ? cells : cells.slice(-2), progress };
    return figureOf({ seat, badge: badges[seat] }, track, place, alphaOf(seat));
  };
  // The followed racer is painted last, and so on top.
  const figures = tracks
    .flatMap((track, seat) => (isDrawn(seat) ? figureAt(track, seat) : []))
    .sort((a, b) => Number(a.seat === followedSeat) - Number(b.seat === followedSeat));
  const own = figures.find(({ seat }) => seat === ownSeat);
  const running = own && isRacing(view.racers[own.seat]) ? own : undefined;
  const large = figures.filter(({ seat }) => named.has(seat));
  const corner = cameraCorner(surface, maze, figures.at(-1)?.at ?? [0, 0]);

  context.save();
  context.translate(-Math.round(corner[0] * cell), -Math.round(corner[1] * cell));
  paintGround(surface, maze, corner, view.hasFog);
  if (view.hasFog && running) paintLantern(surface, maze, running.at);
  const isNearShown = ([x, y]: Position): boolean =>
    x > corner[0] - 2 &&
    y > corner[1] - 2 &&
    x < corner[0] + columns + 1 &&
    y < corner[1] + rows + 1;
  if (own && view.exit !== NOWHERE)
    paintVisited(surface, { ...own, way: own.way.filter(isNearShown) });
  for (const figure of large) paintTrail(surface, figure);
  if (view.path) paintLine(surface, view.path.map(place), 0.26, COLOURS.path);
  paintCourse(surface, picture, place);
  paintCrowd(
    surface,
    figures.filter(({ seat }) => !named.has(seat)),
  );
  paintRacers(surface, large, isBig ? 1.4 : 1.2, ownSeat);
  if (running) paintWaysOn(surface, maze, running, tracks[running.seat]);
  paintNames(surface, picture, { figures: large, running, corner, place });
  context.restore();
  return { corner, columns, rows };
}

/** The camera glides, but the walls are painted anew only when it reaches another cell. */
function paintGround(surface: Surface, maze: Maze, corner: Position, hasFog: boolean): void {
  const { context, cell } = surface;
  const [x, y] = corner.map(Math.floor);
  const isWhole = surface.columns === maze.width && surface.rows === maze.height;
  const [columns, rows] = [surface.columns, surface.rows].map((count) => count + Number(!isWhole));
  context.translate(x * cell, y * cell);
  paintBackdrop({ ...surface, columns, rows }, [maze, x, y], (backdrop) => {
    backdrop.context.fillStyle = NIGHT;
    backdrop.context.fillRect(0, 0, columns * cell, rows * cell);
    backdrop.context.translate(-x * cell, -y * cell);
    paintWalls(backdrop, maze, hasFog ? REMEMBERED : DAYLIGHT, { corner: [x, y], columns, rows });
  });
  context.translate(-x * cell, -y * cell);
}

function paintCourse(
  surface: Surface,
  { view, badges, ownSeat, tick }: RacePicture,
  place: Place,
): void {
  const own = ownSeat === null ? undefined : view.racers[ownSeat];
  if ('hoard' in view) {
    paintHoard(surface, view.hoard, view.chart[0].length, tick);
    return;
  }
  for (const start of new Set(view.starts)) {
    const seat =
      ownSeat !== null && view.starts[ownSeat] === start ? ownSeat : view.starts.indexOf(start);
    paintStart(surface, place(start), badges[seat].colour);
  }
  paintGlow(surface, place(view.exit));
  paintExit(surface, place(view.exit), own && keysLeft(view, own).length > 0);
  view.keys.forEach((key, index) => paintKey(surface, place(key), !!own && holdsKey(own, index)));
  own?.marks.forEach((mark, index) => {
    paintDisc(surface, place(mark), 0.46, BOARD_COLOURS.ink);
    paintText(surface, place(mark), MARK_NAMES[index], 0.72, BADGE_INK);
  });
}

function paintWaysOn(surface: Surface, maze: Maze, { at }: Figure, track: Track): void {
  const [cell, last] = [track.cells[track.cells.length - 1], track.cells.at(-2)];
  if (track.progress < 1) return;
  const sides = openSides(maze, cell).filter((side) => neighbour(maze, cell, side) !== last);
  paintOpenings(surface, at, sides);
}

function paintNames(
  surface: Surface,
  { view, tick, badges, named, ownSeat, isBig }: RacePicture,
  scene: { figures: Figure[]; running?: Figure; corner: Position; place: Place },
): void {
  const { figures, running, corner, place } = scene;
  const tags = [...named].flatMap(([seat, text]): Tag | [] => {
    const at = figures.find((figure) => figure.seat === seat)?.at;
    const colour = seat === ownSeat ? BOARD_COLOURS.ink : badges[seat].colour;
    return at && text ? { text, at, colour } : [];
  });
  const { gem, coins } = 'hoard' in view ? view.hoard : { gem: null, coins: [] };
  if (gem?.dueTick) {
    const seconds = Math.max(1, Math.ceil((gem.dueTick - tick) / TICKS_PER_SECOND));
    tags.unshift({ text: msg(str`Gem in ${seconds}`), at: place(gem.at), colour: COLOURS.gem });
  }
  const prizes = [view.exit, ...view.keys, ...coins, gem?.at ?? NOWHERE].filter(
    (at) => at !== NOWHERE,
  );
  const keepClear = [...figures.map(({ at }) => at), ...prizes.map(place)].map((at) =>
    boxAround(at, 0.45),
  );
  if (running && !named.get(running.seat)) keepClear.push(boxAround(running.at, NEXT_CELLS));
  paintTags(surface, tags, { fontPx: tagFontPx(surface, isBig), corner, keepClear });
}

function cameraCorner(
  { columns, rows }: Surface,
  { width, height }: Maze,
  [x, y]: Position,
): Position {
  const centred = (at: number, shown: number, whole: number): number =>
    Math.min(Math.max(0, at + 0.5 - shown / 2), whole - shown);
  return [centred(x, columns, width), centred(y, rows, height)];
}
