import type { Field } from '../../../shared/games/snake/field.ts';
import { nextHeading, type Snake } from '../../../shared/games/snake/snake.ts';
import { step, type Position } from '../../../shared/grid.ts';
import { range } from '../../../shared/range.ts';
import { paintBackdrop } from '../../board/backdrop.ts';
import { BOARD_COLOURS, type Surface } from '../../board/board-canvas.ts';
import { between, paintBadge, paintDisc, paintLine, paintLabel } from '../../board/paint.ts';
import { boxAround, paintTags, tagFontPx } from '../../board/tags.ts';
import { BADGE_INK, type Badge } from '../../ui/badges.ts';

const BODY_WIDTH = 0.76;
const CLASSIC_SKIN = { body: '#4f8ff7', stripe: '#f8d548' };
const SHADE = '#00000030';
const LEAF = '#9ad66f';
const WALL = '#6e695d';
/** Among so many, a ring follows the player's own head. */
const CROWD_SNAKES = 6;

interface Skin {
  body: string;
  stripe: string;
  badge?: Badge;
  isOutlined?: boolean;
}

export interface Look {
  /** By seat, how far each snake has slid into the cell that it last moved to, 0 to 1. */
  progress: number[];
  /** By seat. Without them, the snake wears the classic skin. */
  badges?: Badge[];
  /** For a big screen: the seats that get a tag, with its text. */
  named?: Map<number, string>;
  ownSeat: number | null;
  /** Points out the snake of that seat. */
  ownLabel?: string;
  warnsOfWall: boolean;
}

export function paintField(surface: Surface, field: Field, look: Look): void {
  paintBackdrop(surface, [field.walls, look.warnsOfWall], (ground) =>
    paintGround(ground, field, look.warnsOfWall),
  );
  const { badges, ownSeat, named = new Map<number, string>() } = look;
  // The dead lie under the living, and those under the player's own.
  const layerOf = (seat: number): number =>
    field.snakes[seat].alive ? 1 + Number(seat === ownSeat) : 0;
  const seats = [...field.snakes.keys()].filter((seat) => field.snakes[seat].body.length > 0);
  const heads = new Map<number, Position>();
  for (const seat of seats.sort((a, b) => layerOf(a) - layerOf(b))) {
    const [snake, badge] = [field.snakes[seat], badges?.[seat]];
    const isOutlined = seat === ownSeat && snake.alive;
    const skin = badge ? { body: badge.colour, stripe: SHADE, badge, isOutlined } : CLASSIC_SKIN;
    surface.context.globalAlpha = snake.alive || !badge ? 1 : 0.4;
    const head = paintSnake(surface, field, snake, look.progress[seat], skin);
    if (snake.alive) heads.set(seat, head);
  }
  surface.context.globalAlpha = 1;
  for (const food of field.food) paintFood(surface, food);
  for (const { alive, crash, body, heading } of field.snakes)
    if (!alive && crash && body.length > 0)
      paintCrash(surface, between(body[0], step(body[0], heading), 0.6));
  if (!badges) return;

  const own = ownSeat === null ? undefined : heads.get(ownSeat);
  if (own && badges.length >= CROWD_SNAKES) paintRing(surface, own);
  if (own && look.ownLabel) paintLabel(surface, look.ownLabel, own, field.width);
  const tags = [...named].flatMap(([seat, text]) => {
    const at = heads.get(seat);
    return at ? { text, at, colour: badges[seat].colour } : [];
  });
  const keepClear = tags.map(({ at }) => boxAround(at, 0.45));
  paintTags(surface, tags, { fontPx: tagFontPx(surface, true), corner: [0, 0], keepClear });
}

function paintGround(
  surface: Surface,
  { width, height, walls }: Field,
  warnsOfWall: boolean,
): void {
  const { context, cell } = surface;
  context.fillStyle = BOARD_COLOURS.tint;
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) context.fillRect(x * cell, y * cell, cell, cell);
  }
  const ring = (inset: number): Position[] => {
    const [right, bottom] = [width - 1 - inset, height - 1 - inset];
    return [
      [inset, inset],
      [right, inset],
      [right, bottom],
      [inset, bottom],
      [inset, inset],
    ];
  };
  for (const inset of range(walls)) paintLine(surface, ring(inset), 1.04, WALL, 'square');
  if (!warnsOfWall) return;
  context.setLineDash([cell / 2, cell / 2]);
  paintLine(surface, ring(walls), 0.8, `${BOARD_COLOURS.danger}88`, 'butt');
  context.setLineDash([]);
}

function paintFood(surface: Surface, [x, y]: Position): void {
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

/** Returns where the head is drawn. */
function paintSnake(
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

  // A track that crosses an edge is painted again one board over, where that part belongs.
  const boards = new Map(
    track
      .map(([x, y]) => [Math.floor(x / field.width), Math.floor(y / field.height)])
      .map((board) => [String(board), board]),
  );
  for (const [across, down] of boards.values()) {
    context.save();
    context.translate(-across * field.width * cell, -down * field.height * cell);
    if (skin.isOutlined) paintLine(surface, stretch(headAt, tailAt), 1.1, BOARD_COLOURS.ink);
    paintLine(surface, stretch(headAt, tailAt), BODY_WIDTH, skin.body);
    if (tailAt - headAt > 0.5) {
      context.setLineDash([cell, cell]);
      paintLine(surface, stretch(headAt + 0.5, tailAt), BODY_WIDTH, skin.stripe, 'butt');
    }
    // Worn on the neck, where it cannot be taken for something in the way.
    if (skin.badge)
      paintBadge(surface, along(Math.min(headAt + 1, tailAt)), BODY_WIDTH, skin.badge);
    paintHead(surface, snake, along(headAt), skin.body);
    context.restore();
  }
  return along(headAt);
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

function paintRing({ context, cell, pixel }: Surface, [x, y]: Position): void {
  Object.assign(context, {
    strokeStyle: BOARD_COLOURS.ink,
    fillStyle: `${BOARD_COLOURS.ink}20`,
    lineWidth: pixel,
  });
  context.beginPath();
  context.arc((x + 0.5) * cell, (y + 0.5) * cell, Math.max(2 * cell, 20 * pixel), 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}

function paintCrash(surface: Surface, [x, y]: Position): void {
  paintDisc(surface, [x, y], 0.46, BOARD_COLOURS.ink);
  for (const side of [-0.18, 0.18]) {
    paintLine(
      surface,
      [
        [x - 0.18, y + side],
        [x + 0.18, y - side],
      ],
      0.14,
      '#c8372d',
    );
  }
}
