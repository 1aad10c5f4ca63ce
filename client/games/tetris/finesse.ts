import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import { cellsOf, shifted, spawned, type Piece } from '../../../shared/games/tetris/piece.ts';
import { fits, isResting, slid, type Stack } from '../../../shared/games/tetris/stack.ts';

/** A direction that is held until the piece stops is one press. */
export type Press = 'left' | 'right' | 'leftWall' | 'rightWall' | 'cw' | 'ccw' | 'flip';

const PRESSES: Record<Press, (rules: Ruleset, stack: Stack, piece: Piece) => Piece | undefined> = {
  left: (_, __, piece) => shifted(piece, -1, 0),
  right: (_, __, piece) => shifted(piece, 1, 0),
  leftWall: (_, stack, piece) => slid(stack, piece, -1, 0),
  rightWall: (_, stack, piece) => slid(stack, piece, 1, 0),
  cw: (rules, stack, piece) => rules.turn(stack, piece, 1)?.piece,
  ccw: (rules, stack, piece) => rules.turn(stack, piece, -1)?.piece,
  flip: (rules, stack, piece) => rules.turn(stack, piece, 2)?.piece,
};

/** The same for turns that cover the same cells. */
const footprintOf = (piece: Piece): string => cellsOf(piece).map(String).sort().join(' ');

/** The fewest presses after which a new piece drops onto these cells. A tuck or a spin has none. */
export function leastPresses(
  rules: Ruleset,
  stack: Stack,
  landed: Piece,
  mayFlip: boolean,
): Press[] | undefined {
  const appeared = spawned(landed.kind, rules.spawnRow);
  const start =
    rules.spawnRow < 0 && !isResting(stack, appeared) ? shifted(appeared, 0, 1) : appeared;
  const presses = (Object.keys(PRESSES) as Press[]).filter((press) => mayFlip || press !== 'flip');
  const [wanted, seen] = [footprintOf(landed), new Set<string>()];
  const routes = [{ piece: start, route: [] as Press[] }];
  for (const { piece, route } of routes) {
    if (footprintOf(slid(stack, piece, 0, 1)) === wanted) return route;
    for (const press of presses) {
      const next = PRESSES[press](rules, stack, piece);
      const key = `${next?.turns} ${next?.x} ${next?.y}`;
      if (!next || seen.has(key) || !fits(stack, next)) continue;
      seen.add(key);
      routes.push({ piece: next, route: [...route, press] });
    }
  }
  return undefined;
}
