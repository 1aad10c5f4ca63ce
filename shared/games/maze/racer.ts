import { opposite, type Direction } from '../../grid.ts';
import { NEVER } from '../../match/time.ts';
import { ENTRANCE, exitOf, isOpen, neighbour, openSides, type Maze } from './maze.ts';

export const STEP_TICKS = 5;
const MAX_WAITING_ORDERS = 8;

/** One cell, or along a corridor to its next junction. */
export type Order = { move: Direction } | { run: Direction };

/** Its fields are replaced and never changed, so a shallow copy is safe. */
export interface Racer {
  at: number;
  /** The first tick at which it may step again. */
  readyTick: number;
  /** The way on, while it follows a corridor. */
  running: Direction | null;
  orders: readonly Order[];
  steps: number;
  finishTick: number | null;
  resigned: boolean;
  path: 'unused' | 'shown' | 'spent';
}

export function newRacer(): Racer {
  return {
    at: ENTRANCE,
    readyTick: 0,
    running: null,
    orders: [],
    steps: 0,
    finishTick: null,
    resigned: false,
    path: 'unused',
  };
}

export function isRacing(racer: Racer): boolean {
  return racer.finishTick === null && !racer.resigned;
}

export function stepDueTick(racer: Racer): number {
  const hasWork = racer.running !== null || racer.orders.length > 0;
  return isRacing(racer) && hasWork ? racer.readyTick : NEVER;
}

export function giveOrder(maze: Maze, racer: Racer, order: Order, tick: number): void {
  if (racer.orders.length < MAX_WAITING_ORDERS) racer.orders = [...racer.orders, order];
  proceed(maze, racer, tick);
}

/** Takes the next step if it is due. An order into a wall is dropped and costs no time. */
export function proceed(maze: Maze, racer: Racer, tick: number): void {
  while (stepDueTick(racer) <= tick) {
    const order = racer.running ? { run: racer.running } : takeOrder(racer);
    const direction = 'run' in order ? order.run : order.move;
    if (!isOpen(maze, racer.at, direction)) continue;
    racer.at = neighbour(maze, racer.at, direction);
    racer.steps++;
    racer.readyTick = tick + STEP_TICKS;
    racer.running = 'run' in order ? onlyWayOn(maze, racer.at, direction) : null;
    if (racer.at === exitOf(maze)) racer.finishTick = tick;
  }
}

function takeOrder(racer: Racer): Order {
  const [order, ...rest] = racer.orders;
  racer.orders = rest;
  return order;
}

function onlyWayOn(maze: Maze, cell: number, heading: Direction): Direction | null {
  const ways = openSides(maze, cell).filter((side) => side !== opposite(heading));
  return ways.length === 1 ? ways[0] : null;
}

/** The path can be shown once, and stays until it is hidden. */
export function togglePath(racer: Racer, show: boolean): void {
  if (show && racer.path === 'unused') racer.path = 'shown';
  if (!show && racer.path === 'shown') racer.path = 'spent';
}
