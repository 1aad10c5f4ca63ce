import type { TetrisBoard } from '../../../shared/games/tetris/board.ts';
import { cellsOf } from '../../../shared/games/tetris/piece.ts';
import { EMPTY, HEIGHT, visibleRows, WIDTH } from '../../../shared/games/tetris/stack.ts';
import type { Position } from '../../../shared/grid.ts';
import { BOARD_COLOURS, type Surface } from '../../components/board-canvas.ts';
import { paintTile } from '../../components/paint.ts';
import { PIECE_COLOURS } from './colours.ts';

const GRID = '#23211b';
const SHINE = '#ffffff38';

export function paintBoard(surface: Surface, board: TetrisBoard, isOver: boolean): void {
  paintGrid(surface);
  surface.context.globalAlpha = isOver ? 0.5 : 1;
  visibleRows(board.stack).forEach((row, y) => {
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) paintBlock(surface, [x, y], row[x]);
  });
  const { piece } = board;
  if (piece) for (const at of cellsOf(piece)) paintBlock(surface, at, piece.kind);
}

function paintGrid({ context, cell, pixel }: Surface): void {
  context.fillStyle = GRID;
  for (let x = 1; x < WIDTH; x++) context.fillRect(x * cell, 0, pixel, HEIGHT * cell);
  for (let y = 1; y < HEIGHT; y++) context.fillRect(0, y * cell, WIDTH * cell, pixel);
}

function paintBlock(surface: Surface, at: Position, kind: string): void {
  paintTile(surface, at, 0.94, PIECE_COLOURS[kind] ?? BOARD_COLOURS.edge);
  paintTile(surface, at, 0.48, SHINE);
}
