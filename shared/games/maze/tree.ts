import { DIRECTIONS, type Direction } from '../../grid.ts';
import type { Random } from '../../match/random.ts';
import { cellsBeside, isInner, isOpen, neighbour } from './maze.ts';
import { toggle, type Rock } from './rock.ts';

/** A wrong turn into more cells than this is a real choice: it cannot be ruled out at a glance. */
const GLANCE_CELLS = 10;
/** What a wrong turn that is almost long enough counts for, so that a search can grow one. */
const NEAR_CHOICE = 0.4;

/** The way from one cell to a tree's root. */
export interface Route {
  steps: number;
  choices: number;
  /** The real choices, and a little for each shorter wrong turn. */
  promise: number;
}

/**
 * A maze without loops, as a tree whose root is the goal. A swap opens one wall and closes another
 * on the loop which that makes. Each cell knows its parent and the size of its branch, so a swap and
 * a look at a route cost only the length of the ways that they walk, however large the maze is.
 */
export class Tree {
  deadEnds = 0;
  private readonly parents: Int32Array;
  private readonly sizes: Int32Array;
  private readonly children: Uint8Array;
  /** The last walk that passed each cell. */
  private readonly walks: Int32Array;
  private walk = 0;

  constructor(
    private readonly rock: Rock,
    private readonly root: number,
  ) {
    const { length } = rock.cells;
    this.parents = new Int32Array(length).fill(-1);
    this.sizes = new Int32Array(length).fill(1);
    this.children = new Uint8Array(length);
    this.walks = new Int32Array(length);
    this.deadEnds = length;
    const reached = [root];
    for (const cell of reached) {
      for (const next of cellsBeside(rock, cell)) {
        if (next === this.parents[cell]) continue;
        this.setParent(next, cell);
        reached.push(next);
      }
    }
    for (const cell of reached.slice(1).reverse())
      this.sizes[this.parents[cell]] += this.sizes[cell];
  }

  routeFrom(start: number): Route {
    const { parents, root } = this;
    const route = { steps: 0, choices: 0, promise: 0 };
    for (let cell = start, last = -1; cell !== root; last = cell, cell = parents[cell]) {
      route.steps++;
      if (this.children[cell] < (cell === start ? 1 : 2)) continue;
      const share = this.longestWrongTurn(cell, last) / (GLANCE_CELLS + 1);
      if (share >= 1) route.choices++;
      route.promise += share >= 1 ? 1 : NEAR_CHOICE * share * share;
    }
    return route;
  }

  /** How many steps the routes from two cells take together at their end. */
  sharedSteps(a: number, b: number): number {
    let steps = 0;
    for (let cell = this.meetingOf(a, b); cell !== this.root; cell = this.parents[cell]) steps++;
    return steps;
  }

  /** Makes a swap at random, and takes it back unless `isKept` likes the tree that it gives. */
  trySwap(random: Random, isKept: () => boolean): void {
    const { rock, parents } = this;
    const [cell, side] = [random.below(rock.cells.length), DIRECTIONS[random.bits(2)]];
    if (!isInner(rock, cell, side) || isOpen(rock, cell, side)) return;
    const beyond = neighbour(rock, cell, side);
    const meeting = this.meetingOf(cell, beyond);
    const branch: number[] = [];
    for (let at = cell; at !== meeting; at = parents[at]) branch.push(at);
    if (branch.length === 0) return;

    const cut = random.pick(branch);
    const cutFrom = parents[cut];
    this.regraft(cut, cell, beyond, meeting);
    if (!isKept()) {
      this.regraft(cell, cut, cutFrom, meeting);
      return;
    }
    toggle(rock, cell, side);
    toggle(rock, cut, this.sideTowards(cut, cutFrom));
  }

  /** Cuts off the branch at `cut`, and hangs it from `stock` by its cell `tip`. */
  private regraft(cut: number, tip: number, stock: number, meeting: number): void {
    const { parents, sizes } = this;
    const moved = sizes[cut];
    for (let cell = parents[cut]; cell !== meeting; cell = parents[cell]) sizes[cell] -= moved;
    for (let cell = stock; cell !== meeting; cell = parents[cell]) sizes[cell] += moved;
    for (let cell = tip, parent = stock, above = 0; parent !== cut;) {
      const [next, size] = [parents[cell], sizes[cell]];
      this.setParent(cell, parent);
      sizes[cell] = moved - above;
      above = size;
      parent = cell;
      cell = next;
    }
  }

  private setParent(cell: number, parent: number): void {
    const former = this.parents[cell];
    if (former >= 0 && --this.children[former] === 0) this.deadEnds++;
    if (this.children[parent]++ === 0) this.deadEnds--;
    this.parents[cell] = parent;
  }

  /** The first cell on the routes from both. */
  private meetingOf(a: number, b: number): number {
    const { parents, walks } = this;
    this.walk++;
    for (let cell = b; cell >= 0; cell = parents[cell]) walks[cell] = this.walk;
    let cell = a;
    while (walks[cell] !== this.walk) cell = parents[cell];
    return cell;
  }

  /** In cells, for someone who has come from `last`. */
  private longestWrongTurn(cell: number, last: number): number {
    const { width } = this.rock;
    const sizeAt = (next: number): number =>
      next !== last && next >= 0 && next < this.parents.length && this.parents[next] === cell
        ? this.sizes[next]
        : 0;
    return Math.max(sizeAt(cell - 1), sizeAt(cell + 1), sizeAt(cell - width), sizeAt(cell + width));
  }

  private sideTowards(cell: number, next: number): Direction {
    if (Math.abs(next - cell) === 1) return next > cell ? 'right' : 'left';
    return next > cell ? 'down' : 'up';
  }
}
