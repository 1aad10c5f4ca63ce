import {
  carve,
  open,
  solidRock,
  type Algorithm,
  type Rock,
} from '../../../shared/games/maze/carve.ts';
import { openSides, solutionOf } from '../../../shared/games/maze/maze.ts';
import type { Direction } from '../../../shared/grid.ts';
import type { Random } from '../../../shared/match/random.ts';

/** A maze being carved one wall at a time, and measured as it stands. */
export class Carving {
  readonly maze: Rock;
  /** The cell that was opened last, until the maze is finished. */
  tip: number | undefined;
  /** Known once the maze is finished. */
  solution: number[] | undefined;
  private readonly openings: [cell: number, side: Direction][] = [];
  private opened = 0;

  constructor(algorithm: Algorithm, side: number, random: Random) {
    carve(algorithm, side, side, random, (...opening) => this.openings.push(opening));
    this.maze = solidRock(side, side);
  }

  /** `share` is of all the walls that will be opened, 0 to 1. */
  advanceTo(share: number): void {
    while (this.opened < Math.min(1, share) * this.openings.length) {
      this.tip = open(this.maze, ...this.openings[this.opened++]);
    }
    if (this.opened < this.openings.length) return;
    this.tip = undefined;
    this.solution ??= solutionOf(this.maze);
  }

  measure(): { deadEnds: number; junctions: number } {
    const ways = this.maze.cells.map((_, cell) => openSides(this.maze, cell).length);
    return {
      deadEnds: ways.filter((count) => count === 1).length,
      junctions: ways.filter((count) => count > 2).length,
    };
  }
}
