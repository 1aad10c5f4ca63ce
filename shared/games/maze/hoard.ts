import type { Random } from '../../match/random.ts';
import { msToTicks } from '../../match/time.ts';
import { cellsBeside, distancesTo, middleOf, type Maze } from './maze.ts';
import { NOWHERE } from './racer.ts';

export const COIN_VALUE = 1;
export const GEM_VALUE = 5;
export const GEM_NOTICE_TICKS = msToTicks(4000);

/** The same for any number of racers, so that company makes no maze richer. */
const CELLS_PER_COIN = 12;
const COINS_PER_ROW = 3;
const TRIES_PER_ROW = 10;

export interface Gem {
  at: number;
  /** Until this tick it is only announced. Null once it lies there. */
  dueTick: number | null;
}

/** The treasure in a maze. It is replaced and never changed, so that all views share it. */
export interface Hoard {
  /** A cell or `NOWHERE` for each coin that the maze can hold, so that taking one is a small delta. */
  coins: readonly number[];
  gem: Gem | null;
}

/** Where treasure may appear, and the chance that picks among those cells. */
export interface Ground {
  maze: Maze;
  /** The cells in which racers stand. */
  occupied: number[];
  random: Random;
}

export function emptyHoard({ cells }: Maze): Hoard {
  const count = COINS_PER_ROW * Math.floor(cells.length / CELLS_PER_COIN / COINS_PER_ROW);
  return { coins: Array<number>(count).fill(NOWHERE), gem: null };
}

/** What can be taken now. */
export function treasuresOf({ coins, gem }: Hoard): { at: number; value: number }[] {
  return [
    ...coins.flatMap((at) => (at === NOWHERE ? [] : { at, value: COIN_VALUE })),
    ...(gem?.dueTick === null ? [{ at: gem.at, value: GEM_VALUE }] : []),
  ];
}

export function valueAt({ coins, gem }: Hoard, cell: number): number {
  if (gem?.at === cell && gem.dueTick === null) return GEM_VALUE;
  return coins.includes(cell) ? COIN_VALUE : 0;
}

export function without({ coins, gem }: Hoard, taken: number[]): Hoard {
  return {
    coins: coins.map((at) => (taken.includes(at) ? NOWHERE : at)),
    gem: gem && taken.includes(gem.at) ? null : gem,
  };
}

/** Nothing appears in the middle, where a newcomer may drop in. */
function blockedCells({ coins, gem }: Hoard, { maze, occupied }: Ground): Set<number> {
  return new Set([...coins, gem?.at ?? NOWHERE, ...occupied, middleOf(maze)]);
}

function someFreeCell({ maze, random }: Ground, blocked: Set<number>): number | undefined {
  for (let attempt = 0; attempt < TRIES_PER_ROW; attempt++) {
    const cell = random.below(maze.cells.length);
    if (!blocked.has(cell)) return cell;
  }
  return undefined;
}

/** Puts back the coins that were taken, in short rows along the corridors. */
export function withCoins(hoard: Hoard, ground: Ground): Hoard {
  const [coins, blocked] = [[...hoard.coins], blockedCells(hoard, ground)];
  const gaps = [...coins.keys()].filter((slot) => coins[slot] === NOWHERE);
  while (gaps.length >= COINS_PER_ROW) {
    let cell = someFreeCell(ground, blocked);
    for (const slot of gaps.splice(0, COINS_PER_ROW)) {
      if (cell === undefined) break;
      coins[slot] = cell;
      blocked.add(cell);
      const onward: number[] = cellsBeside(ground.maze, cell).filter((next) => !blocked.has(next));
      cell = onward.length > 0 ? ground.random.pick(onward) : undefined;
    }
  }
  return { ...hoard, coins };
}

/** There is one gem at a time. */
export function withGemAnnounced(hoard: Hoard, ground: Ground, tick: number): Hoard {
  const at = hoard.gem ? undefined : someFreeCell(ground, blockedCells(hoard, ground));
  return at === undefined ? hoard : { ...hoard, gem: { at, dueTick: tick + GEM_NOTICE_TICKS } };
}

/** If a racer stands on its mark, a gem lands in one of the nearest free cells. */
export function withGemLanded(hoard: Hoard, { at }: Gem, ground: Ground): Hoard {
  const blocked = blockedCells({ ...hoard, gem: null }, ground);
  const distances = distancesTo(ground.maze, at);
  const free = [...distances.keys()].filter((cell) => !blocked.has(cell));
  const least = Math.min(...free.map((cell) => distances[cell]));
  const nearest = free.filter((cell) => distances[cell] === least);
  const gem = nearest.length > 0 ? { at: ground.random.pick(nearest), dueTick: null } : null;
  return { ...hoard, gem };
}
