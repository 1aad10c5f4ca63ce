import { goalOf, type TetrisBoard } from '../../../shared/games/tetris/board.ts';
import { linesIn } from '../../../shared/games/tetris/garbage.ts';
import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import {
  cellsOf,
  KINDS,
  kindsIn,
  type Kind,
  type Piece,
} from '../../../shared/games/tetris/piece.ts';
import { HEIGHT, WIDTH } from '../../../shared/games/tetris/stack.ts';
import { range } from '../../../shared/range.ts';
import { FULL, rowsOf, type Rows } from './judge.ts';
import { ATTACKING, heightsOf, outlookOf, RACING, withTSpin, type Weights } from './outlook.ts';
import { plainPlacements, spinsAfter, type Placement } from './placements.ts';

// A beam search through the previews. The first piece moves by the real rules; the later ones, which
// are only imagined, drop straight onto the column heights. The number of stacks that it looks at is
// fixed, so a thought takes a few milliseconds on any board, and the same board gives the same move.

const [BEAM_WIDTH, DEPTH] = [8, 4];

/** A turned piece as rows of bits from its bottom up, and how far up each of its columns begins. */
interface Outline {
  rows: number[];
  feet: number[];
}

interface Line {
  first: Placement;
  rows: Rows;
  hold: Kind | null;
  /** The pieces still to come. */
  queue: Kind[];
  isChained: boolean;
  combo: number;
  earned: number;
  worth: number;
}

function outlineOf(piece: Piece): Outline & { x: number; level: number } {
  const cells = cellsOf(piece).map(([x, y]) => ({ x, level: HEIGHT - 1 - y }));
  const [x, level] = [
    Math.min(...cells.map((cell) => cell.x)),
    Math.min(...cells.map((cell) => cell.level)),
  ];
  const [rows, feet]: number[][] = [[], []];
  for (const cell of cells) {
    rows[cell.level - level] |= 1 << (cell.x - x);
    feet[cell.x - x] = Math.min(feet[cell.x - x] ?? Infinity, cell.level - level);
  }
  return { rows, feet, x, level };
}

/** For each kind, those that differ. */
const OUTLINES = KINDS.map((kind) => {
  const all = range(4).map((turns) => outlineOf({ kind, turns, x: 0, y: 0 }));
  return [...new Map(all.map((outline) => [outline.rows.join(), outline])).values()];
});

function withPiece(before: Rows, outline: Outline, x: number, level: number): Rows {
  const rows = before.slice();
  while (rows.length < level + outline.rows.length) rows.push(0);
  for (let up = 0; up < outline.rows.length; up++) rows[level + up] |= outline.rows[up] << x;
  return rows;
}

class Search {
  /** The best lines of the depth that is being searched, best first. */
  private beam: Line[] = [];

  constructor(
    private readonly weights: Weights,
    private readonly incoming: number,
  ) {}

  takeBeam(): Line[] {
    return this.beam.splice(0);
  }

  /** `filled` has the piece in it, and its full rows still. */
  offer(from: Line, filled: Rows, kind: Kind, isSpin: boolean): void {
    const { weights, beam } = this;
    const rows = filled.includes(FULL) ? filled.filter((row) => row !== FULL) : filled;
    const lines = filled.length - rows.length;
    const isHard = lines === 4 || (lines > 0 && isSpin);
    const isChained = lines > 0 ? isHard : from.isChained;
    const earned =
      from.earned +
      (isSpin ? weights.spin : weights.clear)[lines] +
      (isHard && from.isChained ? weights.backToBack : 0) +
      (lines > 0 ? weights.combo * from.combo : 0) +
      (kind === 'T' && !isHard ? weights.wastedT : 0);
    const worth =
      earned + outlookOf(rows, weights, this.incoming) + (isChained ? weights.backToBack / 2 : 0);
    if (beam.length === BEAM_WIDTH && worth <= beam[BEAM_WIDTH - 1].worth) return;
    // Two ways to one stack are worth the same, and one of them is enough.
    if (beam.some((line) => line.worth === worth && line.hold === from.hold)) return;
    beam.push({ ...from, rows, isChained, combo: lines > 0 ? from.combo + 1 : 0, earned, worth });
    beam.sort((a, b) => b.worth - a.worth).splice(BEAM_WIDTH);
  }

  extend(line: Line): void {
    const [[next, ...queue], heights] = [line.queue, heightsOf(line.rows)];
    this.drop({ ...line, queue }, next, heights);
    if (line.hold && line.hold !== next)
      this.drop({ ...line, queue, hold: next }, line.hold, heights);
  }

  private drop(line: Line, kind: Kind, heights: number[]): void {
    for (const outline of OUTLINES[KINDS.indexOf(kind)]) {
      const { feet } = outline;
      for (let x = 0; x + feet.length <= WIDTH; x++) {
        let level = 0;
        for (let dx = 0; dx < feet.length; dx++)
          level = Math.max(level, heights[x + dx] - feet[dx]);
        this.offer(line, withPiece(line.rows, outline, x, level), kind, false);
      }
    }
    for (let x = 1; kind === 'T' && x < WIDTH - 1; x++) {
      const filled = withTSpin(line.rows, heights, x);
      if (filled) this.offer(line, filled, kind, true);
    }
  }
}

export function searchAhead(rules: Ruleset, board: TetrisBoard, tick: number): Placement {
  const weights = goalOf(rules, board) === undefined ? ATTACKING : RACING;
  const search = new Search(weights, linesIn(board.incoming));
  const [rows, previews] = [rowsOf(board.stack), kindsIn(board.queue.slice(0, rules.previews))];
  const now = { rows, isChained: board.hardRun > 0, combo: board.clearRun, earned: 0, worth: 0 };
  for (const plain of plainPlacements(rules, board, true, tick)) {
    const holds = plain.actions[0] === 'hold';
    const hold = holds ? (board.piece?.kind ?? null) : board.hold;
    const queue = holds && !board.hold ? previews.slice(1) : previews;
    for (const first of [plain, ...spinsAfter(rules, board, plain)]) {
      const { x, level, ...outline } = outlineOf(first.landed);
      const filled = withPiece(rows, outline, x, level);
      search.offer(
        { ...now, first, hold, queue },
        filled,
        first.landed.kind,
        first.isSpin === true,
      );
    }
  }
  for (let depth = 1; depth < DEPTH; depth++)
    for (const line of search.takeBeam()) search.extend(line);
  return search.takeBeam()[0].first;
}
