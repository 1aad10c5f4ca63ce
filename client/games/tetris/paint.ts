import type { Clear, TetrisBoard } from '../../../shared/games/tetris/board.ts';
import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import { cellsOf, type Piece } from '../../../shared/games/tetris/piece.ts';
import {
  EMPTY,
  GARBAGE,
  HEIGHT,
  HIDDEN_ROWS,
  slid,
  WIDTH,
  type Stack,
} from '../../../shared/games/tetris/stack.ts';
import type { Position } from '../../../shared/grid.ts';
import { msToTicks } from '../../../shared/match/time.ts';
import { BOARD_COLOURS, type Surface } from '../../board/board-canvas.ts';
import { paintTile } from '../../board/paint.ts';
import { ORIGIN, stamp } from '../../board/sprites.ts';
import { isMotionReduced } from '../../motion.ts';
import { PIECE_COLOURS } from './colours.ts';

const GRID = '#23211b';
const SHINE = '#ffffff38';
const SHADE = '#00000038';
const OUT = '#38342b';
const VANISH_TICKS = msToTicks(160);
/** In device pixels. A smaller cell has no room for gaps and a grid. */
const MIN_DETAILED_CELL = 10;

/** A piece that appears above the field gets a row there, so that all of it can be seen. */
export function shownRows(rules: Ruleset): number {
  return rules.spawnRow < 0 ? HEIGHT + 1 : HEIGHT;
}

/** All that a board's picture depends on, so that it is painted only when one of these changes. */
export function lookOf({ stack, piece, alive, lastClear }: TetrisBoard, tick: number): unknown[] {
  const isVanishing = lastClear !== null && tick <= lastClear.tick + VANISH_TICKS;
  return [stack, alive, JSON.stringify(piece), isVanishing && tick];
}

export function paintBoard(
  surface: Surface,
  rules: Ruleset,
  board: TetrisBoard,
  tick: number,
): void {
  const { context, cell, pixel } = surface;
  const { stack, piece, lastClear } = board;
  const top = HEIGHT - shownRows(rules);
  context.translate(0, -top * cell);
  paintGrid(surface);
  context.fillStyle = BOARD_COLOURS.edge;
  if (top < 0) context.fillRect(0, 0, WIDTH * cell, pixel);

  context.globalAlpha = board.alive ? 1 : 0.5;
  for (const [at, kind] of lockedCells(stack, top)) paintBlock(surface, at, kind);
  if (piece && rules.hasGhost) paintGhost(surface, slid(stack, piece, 0, 1));
  if (piece) for (const at of cellsOf(piece)) paintBlock(surface, at, piece.kind);
  if (lastClear && board.endTick === null && !isMotionReduced())
    paintVanishing(surface, lastClear, tick);
}

export function paintRival(surface: Surface, { stack, piece, alive }: TetrisBoard): void {
  const { context, cell } = surface;
  const isDetailed = cell >= MIN_DETAILED_CELL;
  const side = isDetailed ? cell - 1 : cell;
  const paint = ([x, y]: Position, kind: string): void => {
    context.fillStyle = alive ? colourOf(kind) : OUT;
    context.fillRect((x + 1) * cell - side, (y + 1) * cell - side, side, side);
  };
  if (isDetailed) paintGrid(surface);
  for (const [at, kind] of lockedCells(stack, 0)) paint(at, kind);
  if (piece) for (const at of cellsOf(piece)) paint(at, piece.kind);
}

function* lockedCells(stack: Stack, top: number): Generator<[Position, string]> {
  for (let y = top; y < HEIGHT; y++) {
    const row = stack[y + HIDDEN_ROWS];
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) yield [[x, y], row[x]];
  }
}

function colourOf(kind: string): string {
  return PIECE_COLOURS[kind] ?? BOARD_COLOURS.edge;
}

function paintGrid({ context, cell, pixel }: Surface): void {
  context.fillStyle = GRID;
  for (let x = 1; x < WIDTH; x++) context.fillRect(x * cell, 0, pixel, HEIGHT * cell);
  for (let y = 1; y < HEIGHT; y++) context.fillRect(0, y * cell, WIDTH * cell, pixel);
}

function paintBlock(surface: Surface, at: Position, kind: string): void {
  stamp(surface, at, { key: `block ${kind}`, size: 1 }, (own) => {
    paintTile(own, ORIGIN, 0.94, colourOf(kind));
    paintTile(own, ORIGIN, 0.48, kind === GARBAGE ? SHADE : SHINE);
  });
}

function paintGhost(surface: Surface, piece: Piece): void {
  const inner = 0.94 - (4 * surface.pixel) / surface.cell;
  for (const at of cellsOf(piece)) {
    paintTile(surface, at, 0.94, colourOf(piece.kind));
    paintTile(surface, at, inner, `${BOARD_COLOURS.board}d8`);
  }
}

/** Over the stack, which has already closed up: play never waits for this. */
function paintVanishing(surface: Surface, { rows, tick: clearTick }: Clear, tick: number): void {
  const gone = (WIDTH * Math.max(0, tick - clearTick)) / VANISH_TICKS;
  for (const y of rows) {
    for (let x = Math.floor(gone); x < WIDTH; x++)
      paintTile(surface, [x, y], 0.94, `${BOARD_COLOURS.ink}90`);
  }
}
