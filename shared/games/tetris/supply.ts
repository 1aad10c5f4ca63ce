import type { Random } from '../../match/random.ts';
import type { TetrisBoard } from './board.ts';
import type { Ruleset } from './rulesets.ts';
import { KINDS, type Kind } from './piece.ts';

/** The pieces beyond the previews that a client holds, because it plays ahead of the server. */
const RESERVE = 10;

/** One sequence of pieces, which every seat goes through at its own speed. */
export interface Supply {
  random: Random;
  sequence: Kind[];
  /** How far into the sequence each seat's queue reaches. */
  drawn: number[];
}

export function newSupply(random: Random, seats: number): Supply {
  return { random, sequence: [], drawn: Array<number>(seats).fill(0) };
}

export function refill(rules: Ruleset, supply: Supply, board: TetrisBoard, seat: number): void {
  const { random, sequence, drawn } = supply;
  while (board.queue.length < rules.previews + RESERVE) {
    if (drawn[seat] === sequence.length) {
      sequence.push(...(rules.hasBags ? random.shuffled(KINDS) : [random.pick(KINDS)]));
    }
    board.queue += sequence[drawn[seat]++];
  }
}

/** Brings every seat to the start of a bag that nobody has seen. */
export function restartSupply(supply: Supply): void {
  supply.sequence = [];
  supply.drawn.fill(0);
}
