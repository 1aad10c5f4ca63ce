import { carve } from '../../../shared/games/maze/carve.ts';
import { neighbour, openSides, solutionOf } from '../../../shared/games/maze/maze.ts';
import { solidRock, toggle, type Rock } from '../../../shared/games/maze/rock.ts';
import type { Algorithm } from '../../../shared/games/maze/sizes.ts';
import type { Direction } from '../../../shared/grid.ts';
import type { Random } from '../../../shared/match/random.ts';

/** A maze being carved one wall at a time, and measured as it stands. */
export class Carving {
  readonly maze: Rock;
  /** The cell that was changed last, until the maze is finished. */
  tip: number | undefined;
  /** Known once the maze is finished. */
  solution: number[] | undefined;
  private readonly changes: [cell: number, side: Direction][] = [];
  private made = 0;

  constructor(algorithm: Algorithm, side: number, random: Random) {
    carve(algorithm, side, side, random, (...change) => this.changes.push(change));
    this.maze = solidRock(side, side);
  }

  /** `share` is of all the changes to its walls, 0 to 1. */
  advanceTo(share: number): void {
    while (this.made < Math.min(1, share) * this.changes.length) {
      const [cell, side] = this.changes[this.made++];
      toggle(this.maze, cell, side);
      this.tip = neighbour(this.maze, cell, side);
    }
    if (this.made < this.changes.length) return;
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
