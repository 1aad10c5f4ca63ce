import { opposite, type Direction } from '../../grid.ts';
import { NEVER } from '../../match/time.ts';
import { isOpen, neighbour, openSides, type Maze } from './maze.ts';

export const STEP_TICKS = 5;
export const KEY_COUNT = 4;
const MAX_WAITING_ORDERS = 8;

/** For an `exit` or an `at`: there is none, or it cannot be seen. */
export const NOWHERE = -1;

/** A maze, and what a racer has to reach in it: every key, and then the exit. */
export interface Course {
  maze: Maze;
  keys: readonly number[];
  exit: number;
}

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
  /** One bit for each of the course's keys that it holds. */
  keys: number;
  /** The cells in which it passed its quarter marks. */
  marks: readonly number[];
  finishTick: number | null;
  resigned: boolean;
  path: 'unused' | 'shown' | 'spent';
}

export function newRacer(at: number): Racer {
  return {
    at,
    readyTick: 0,
    running: null,
    orders: [],
    steps: 0,
    keys: 0,
    marks: [],
    finishTick: null,
    resigned: false,
    path: 'unused',
  };
}

export function isRacing(racer: Racer): boolean {
  return racer.finishTick === null && !racer.resigned;
}

export function holdsKey(racer: Racer, index: number): boolean {
  return (racer.keys & (1 << index)) !== 0;
}

/** The cells of the keys that a racer still needs. */
export function keysLeft({ keys }: Pick<Course, 'keys'>, racer: Racer): number[] {
  return keys.filter((_, index) => !holdsKey(racer, index));
}

export function stepDueTick(racer: Racer): number {
  const hasWork = racer.running !== null || racer.orders.length > 0;
  return isRacing(racer) && hasWork ? racer.readyTick : NEVER;
}

export function giveOrder(course: Course, racer: Racer, order: Order, tick: number): void {
  const { orders } = racer;
  if (orders.length < MAX_WAITING_ORDERS) racer.orders = orders.toSpliced(orders.length, 0, order);
  proceed(course, racer, tick);
}

/** Takes the next step if it is due. An order into a wall is dropped and costs no time. */
export function proceed(course: Course, racer: Racer, tick: number): void {
  const { maze } = course;
  while (stepDueTick(racer) <= tick) {
    const order = racer.running ? { run: racer.running } : takeOrder(racer);
    const direction = 'run' in order ? order.run : order.move;
    if (!isOpen(maze, racer.at, direction)) continue;
    racer.at = neighbour(maze, racer.at, direction);
    racer.steps++;
    racer.readyTick = tick + STEP_TICKS;
    racer.running = 'run' in order ? onlyWayOn(maze, racer.at, direction) : null;
    arrive(course, racer, tick);
  }
}

/** A run ends at a new key, since the best way on is often back. */
function arrive(course: Course, racer: Racer, tick: number): void {
  const key = course.keys.indexOf(racer.at);
  if (key >= 0 && !holdsKey(racer, key)) {
    racer.keys |= 1 << key;
    racer.running = null;
  }
  if (racer.at === course.exit && keysLeft(course, racer).length === 0) racer.finishTick = tick;
}

function takeOrder(racer: Racer): Order {
  const { orders } = racer;
  racer.orders = orders.slice(1);
  return orders[0];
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
