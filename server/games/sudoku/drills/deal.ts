import type { Drill } from '../../../../shared/games/sudoku/drill.ts';
import type { Random } from '../../../../shared/match/random.ts';
import type { Drills } from '../../../../shared/protocol/api/library.ts';
import { solve } from '../solve.ts';
import { easiestStep } from '../techniques/ladder.ts';
import { Position } from '../techniques/position.ts';
import { disguised, newDisguise, parseStage } from './disguise.ts';
import stock from './stock.json';

/** By technique, easiest first. `npm run drills` finds them in generated puzzles. */
const STOCK = new Map<string, string[]>(Object.entries(stock));
const TRIES = 20;

export function drillSudoku(topic: string | undefined, random: Random): Drills<Drill> {
  return { topics: [...STOCK.keys()], drill: dealDrill(topic ?? '', random) ?? null };
}

/** Gives nothing for a technique that is not in stock. */
function dealDrill(technique: string, random: Random): Drill | undefined {
  const stages = STOCK.get(technique);
  if (!stages) return undefined;
  for (let tries = 1; ; tries++) {
    // Among steps that are as easy, a disguise can change which is found first. The stock itself is sure.
    const disguise = tries < TRIES ? newDisguise(random) : <Same>(same: Same): Same => same;
    const { digits, struck } = disguised(parseStage(random.pick(stages)), disguise);
    const position = new Position(digits, struck);
    const step = easiestStep(position);
    if (step?.technique === technique)
      return { digits, candidates: [...position.marks], solution: solve(digits, 1)[0], step };
    if (tries === TRIES) throw new Error(`A position in stock is not one for ${technique}`);
  }
}
