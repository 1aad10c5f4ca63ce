import type { Field } from '../../../shared/games/snake/field.ts';
import { step, type Position } from '../../../shared/grid.ts';
import { range } from '../../../shared/range.ts';
import { paintBackdrop } from '../../board/backdrop.ts';
import { BOARD_COLOURS, type Surface } from '../../board/board-canvas.ts';
import { between, paintDisc, paintLine } from '../../board/paint.ts';
import { CROWD_SEATS } from '../../board/play-context.ts';
import { ORIGIN, stamp } from '../../board/sprites.ts';
import { boxAround, paintTags, tagFontPx } from '../../board/tags.ts';
import type { Badge } from '../../ui/badges.ts';
import { paintSnake } from './paint-snake.ts';

const CLASSIC_SKIN = { body: '#4f8ff7', stripe: '#f8d548' };
const SHADE = '#00000030';
const LEAF = '#9ad66f';
const WALL = '#6e695d';
/** Among so many, a ring follows the player's own head. */
const RINGED_SNAKES = 6;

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
    const isPlain = field.snakes.length >= CROWD_SEATS && snake.alive && !isOutlined;
    const stripe = isPlain ? undefined : SHADE;
    const skin = badge ? { body: badge.colour, stripe, badge, isOutlined } : CLASSIC_SKIN;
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
  if (own && badges.length >= RINGED_SNAKES) paintRing(surface, own);
  if (own && look.ownLabel) {
    const tag = { text: look.ownLabel, at: own, colour: BOARD_COLOURS.ink };
    paintTags(surface, [tag], { fontPx: tagFontPx(surface), corner: ORIGIN, keepClear: [] });
  }
  const tags = [...named].flatMap(([seat, text]) => {
    const at = heads.get(seat);
    return at ? { text, at, colour: badges[seat].colour } : [];
  });
  const keepClear = tags.map(({ at }) => boxAround(at, 0.45));
  paintTags(surface, tags, { fontPx: tagFontPx(surface, true), corner: ORIGIN, keepClear });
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

function paintFood(surface: Surface, at: Position): void {
  stamp(surface, at, { key: 'food', size: 1 }, (own) => {
    paintDisc(own, [0, 0.06], 0.34, BOARD_COLOURS.danger);
    paintLine(
      own,
      [
        [0.03, -0.3],
        [0.18, -0.42],
      ],
      0.15,
      LEAF,
    );
  });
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

function paintCrash(surface: Surface, at: Position): void {
  stamp(surface, at, { key: 'crash', size: 1 }, (own) => {
    paintDisc(own, ORIGIN, 0.46, BOARD_COLOURS.ink);
    for (const side of [-0.18, 0.18])
      paintLine(
        own,
        [
          [-0.18, side],
          [0.18, -side],
        ],
        0.14,
        '#c8372d',
      );
  });
}
