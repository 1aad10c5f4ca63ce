import { step, type Position } from '../../../shared/grid.ts';
import type { Field } from '../../../shared/games/snake/rules.ts';
import { nextHeading, type Snake } from '../../../shared/games/snake/snake.ts';
import { BADGE_INK } from '../../components/badges.ts';
import { BOARD_COLOURS, type Surface } from '../../components/board-canvas.ts';
import { between, paintDisc, paintLine } from '../../components/paint.ts';

const BODY_WIDTH = 0.76;
const CLASSIC_SKIN = ['#4f8ff7', '#f8d548'] as const;
const LEAF = '#9ad66f';

/** `progress` is how far the snakes have slid into the cells that they last moved to, 0 to 1. */
export function paintField(surface: Surface, field: Field, progress: number): void {
  paintChequer(surface, field);
  for (const [x, y] of field.food) {
    paintDisc(surface, [x, y + 0.06], 0.34, BOARD_COLOURS.danger);
    paintLine(
      surface,
      [
        [x + 0.03, y - 0.3],
        [x + 0.18, y - 0.42],
      ],
      0.15,
      LEAF,
    );
  }
  for (const snake of field.snakes) {
    paintSnake(surface, snake, snake.alive && !snake.crash ? progress : 1, CLASSIC_SKIN);
    if (!snake.alive && snake.crash) paintCrash(surface, between(snake.body[0], snake.crash, 0.5));
  }
}

function paintChequer({ context, cell }: Surface, { width, height }: Field): void {
  context.fillStyle = BOARD_COLOURS.tint;
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) context.fillRect(x * cell, y * cell, cell, cell);
  }
}

function paintSnake(
  surface: Surface,
  snake: Snake,
  progress: number,
  skin: readonly [string, string],
): void {
  // The track runs from the head's cell back to the one that the tail is leaving.
  const track = snake.vacated ? [...snake.body, snake.vacated] : snake.body;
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
  const headAt = 1 - progress;
  const tailAt = snake.vacated ? end - progress : end;

  paintLine(surface, stretch(headAt, tailAt), BODY_WIDTH, skin[0]);
  for (let from = headAt + 0.5; from < tailAt; from += 2) {
    const to = Math.min(from + 1, tailAt);
    paintLine(surface, stretch(from, to), BODY_WIDTH, skin[1], 'butt');
    if (to === tailAt) paintDisc(surface, along(tailAt), BODY_WIDTH / 2, skin[1]);
  }
  paintHead(surface, snake, along(headAt), skin[0]);
}

/** The eyes look where the snake will go next, so a turn shows before it is taken. */
function paintHead(surface: Surface, snake: Snake, [x, y]: Position, colour: string): void {
  const [dx, dy] = step([0, 0], nextHeading(snake));
  paintDisc(surface, [x, y], 0.44, colour);
  for (const side of [-0.19, 0.19]) {
    const eye: Position = [x + dx * 0.1 + dy * side, y + dy * 0.1 + dx * side];
    paintDisc(surface, eye, 0.16, '#fff');
    paintDisc(surface, [eye[0] + dx * 0.05, eye[1] + dy * 0.05], 0.09, BADGE_INK);
  }
}

function paintCrash(surface: Surface, [x, y]: Position): void {
  paintDisc(surface, [x, y], 0.36, BOARD_COLOURS.danger);
  for (const side of [-0.14, 0.14]) {
    paintLine(
      surface,
      [
        [x - 0.14, y + side],
        [x + 0.14, y - side],
      ],
      0.1,
      BADGE_INK,
    );
  }
}
