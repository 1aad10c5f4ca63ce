import type { Field } from '../../../shared/games/snake/field.ts';
import { nextHeading, type Snake } from '../../../shared/games/snake/snake.ts';
import { step, type Position } from '../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../board/board-canvas.ts';
import { between, paintBadge, paintDisc, paintLine } from '../../board/paint.ts';
import { ORIGIN, stamp } from '../../board/sprites.ts';
import { BADGE_INK, type Badge } from '../../ui/badges.ts';

const BODY_WIDTH = 0.76;

interface Skin {
  body: string;
  /** Without one, the body is square at its bends too, which is several times quicker to paint. */
  stripe?: string;
  badge?: Badge;
  isOutlined?: boolean;
}

/** From the head's cell back to the one that the tail is leaving, carried on past any edge that it wraps round. */
function trackOf({ width, height }: Field, { body, vacated }: Snake): Position[] {
  const nearest = (at: number, to: number, length: number): number =>
    at + length * Math.round((to - at) / length);
  const track = [body[0]];
  for (const [x, y] of [...body.slice(1), ...(vacated ? [vacated] : [])]) {
    const [lastX, lastY] = track[track.length - 1];
    track.push([nearest(x, lastX, width), nearest(y, lastY, height)]);
  }
  return track;
}

/** A track that crosses an edge is painted again one board over, where that part belongs. */
function boardsUnder({ width, height, wrap }: Field, track: Position[]): Iterable<Position> {
  if (!wrap) return [ORIGIN];
  const boards = track.map(([x, y]): Position => [Math.floor(x / width), Math.floor(y / height)]);
  return new Map(boards.map((board) => [String(board), board])).values();
}

/** Returns where the head is drawn. */
export function paintSnake(
  surface: Surface,
  field: Field,
  snake: Snake,
  progress: number,
  skin: Skin,
): Position {
  const { context, cell } = surface;
  const track = trackOf(field, snake);
  const end = track.length - 1;
  const along = (distance: number): Position => {
    const index = Math.min(Math.floor(distance), end - 1);
    return between(track[index], track[index + 1], distance - index);
  };
  const stretch = (from: number, to: number): Position[] => [
    along(from),
    ...track.slice(Math.floor(from) + 1, Math.ceil(to)),
    along(to),
  ];
  const [headAt, tailAt] = [1 - progress, snake.vacated ? end - progress : end];

  for (const [across, down] of boardsUnder(field, track)) {
    const [x, y] = [across * field.width * cell, down * field.height * cell];
    if (x || y) context.translate(-x, -y);
    if (skin.stripe) {
      const body = stretch(headAt, tailAt);
      if (skin.isOutlined) paintLine(surface, body, 1.1, BOARD_COLOURS.ink);
      paintLine(surface, body, BODY_WIDTH, skin.body);
      for (let from = headAt + 0.5; from < tailAt; from += 2)
        paintStripe(surface, stretch(from, Math.min(from + 1, tailAt)), skin.stripe);
    } else paintRuns(surface, stretch(headAt + BODY_WIDTH / 2, tailAt), skin.body);
    // Worn on the neck, where it cannot be taken for something in the way.
    if (skin.badge)
      paintBadge(surface, along(Math.min(headAt + 1, tailAt)), BODY_WIDTH, skin.badge);
    paintHead(surface, snake, along(headAt), skin.body);
    if (x || y) context.translate(x, y);
  }
  return along(headAt);
}

/** One rectangle of whole pixels for each straight run. */
function paintRuns({ context, cell }: Surface, points: Position[], colour: string): void {
  const inset = Math.round((cell * (1 - BODY_WIDTH)) / 2);
  const side = cell - 2 * inset;
  context.fillStyle = colour;
  let from = points[0];
  for (let index = 1; index < points.length; index++) {
    const [to, next] = [points[index], points.at(index + 1)];
    if (next && (next[0] === from[0] || next[1] === from[1])) continue;
    const [x, y] = [Math.round(from[0] * cell), Math.round(from[1] * cell)];
    const [toX, toY] = [Math.round(to[0] * cell), Math.round(to[1] * cell)];
    const [across, down] = [Math.abs(x - toX), Math.abs(y - toY)];
    context.fillRect(
      Math.min(x, toX) + inset,
      Math.min(y, toY) + inset,
      across + side,
      down + side,
    );
    from = to;
  }
}

/** Most stripes are straight, and a rectangle is far quicker to fill than a line. */
function paintStripe(surface: Surface, points: Position[], colour: string): void {
  const { context, cell } = surface;
  const [[x, y], [toX, toY]] = [points[0], points[points.length - 1]];
  if (x !== toX && y !== toY) {
    paintLine(surface, points, BODY_WIDTH, colour, 'butt');
    return;
  }
  const [across, down] = y === toY ? [0, BODY_WIDTH] : [BODY_WIDTH, 0];
  context.fillStyle = colour;
  context.fillRect(
    (Math.min(x, toX) + 0.5 - across / 2) * cell,
    (Math.min(y, toY) + 0.5 - down / 2) * cell,
    (Math.abs(x - toX) + across) * cell,
    (Math.abs(y - toY) + down) * cell,
  );
}

/** The eyes look where the snake will go next, so a turn shows before it is taken. */
function paintHead(surface: Surface, snake: Snake, at: Position, colour: string): void {
  const heading = nextHeading(snake);
  stamp(surface, at, { key: `head ${heading} ${colour}`, size: 1 }, (own) => {
    const [dx, dy] = step(ORIGIN, heading);
    paintDisc(own, ORIGIN, 0.44, colour);
    for (const side of [-0.19, 0.19]) {
      const eye: Position = [dx * 0.1 + dy * side, dy * 0.1 + dx * side];
      paintDisc(own, eye, 0.16, '#fff');
      paintDisc(own, [eye[0] + dx * 0.05, eye[1] + dy * 0.05], 0.09, BADGE_INK);
    }
  });
}
