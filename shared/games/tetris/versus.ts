import { range } from '../../range.ts';
import type { Random } from '../../match/random.ts';
import { NEVER } from '../../match/time.ts';
import { newBoard, ticksInPlay, type TetrisBoard } from './board.ts';
import { otherHole } from './dig.ts';
import { GARBAGE_WAIT_TICKS, type Garbage } from './garbage.ts';
import type { Ruleset } from './rulesets.ts';
import { WIDTH } from './stack.ts';

// Both are longer than a client may run ahead, so neither undoes anything that a player has seen.
const VICTORY_LAP_TICKS = 90;
const ROUND_COUNTDOWN_TICKS = 150;

interface Fighter {
  wins: number;
  /** The lines that reached a rival's queue. */
  sent: number;
  picked: number | null;
  /** Without a pick, the next attack goes to the first living rival after this seat. */
  lastTarget: number;
  /** Whose attack last reached this seat in this round. */
  attacker: number | null;
  hasResigned: boolean;
}

export interface Versus {
  roundsToWin: number;
  /** The chance, in percent, that a line of an attack has another hole than the line before. */
  messiness: number;
  round: number;
  /** Once the round is decided: who took it, if anyone did, and when the boards are cleared. */
  verdict: { readonly winner: number | null; readonly clearTick: number } | null;
  fighters: Fighter[];
}

export function newVersus(seats: number, roundsToWin: number, messiness = 0): Versus {
  const fighters = range(seats).map((seat) => ({
    wins: 0,
    sent: 0,
    picked: null,
    lastTarget: seat,
    attacker: null,
    hasResigned: false,
  }));
  return { roundsToWin, messiness, round: 1, verdict: null, fighters };
}

export function copyVersus(versus: Versus): Versus {
  return { ...versus, fighters: versus.fighters.map((fighter) => ({ ...fighter })) };
}

export function isDecided({ fighters, roundsToWin }: Versus): boolean {
  let contenders = 0;
  for (const { wins, hasResigned } of fighters) {
    if (wins >= roundsToWin) return true;
    if (!hasResigned) contenders++;
  }
  return contenders < 2;
}

/** Null goes back to each rival in turn. */
export function pickTarget({ fighters }: Versus, seat: number, target: number | null): void {
  if (target === null || (target !== seat && target < fighters.length))
    fighters[seat].picked = target;
}

/** Where a seat's next attack would go. */
export function targetOf(versus: Versus, boards: TetrisBoard[], seat: number): number | null {
  const { picked, lastTarget } = versus.fighters[seat];
  if (picked !== null && boards[picked].alive) return picked;
  for (let step = 1; step <= boards.length; step++) {
    const rival = (lastTarget + step) % boards.length;
    if (rival !== seat && boards[rival].alive) return rival;
  }
  return null;
}

export function versusDueTick(versus: Versus, boards: TetrisBoard[]): number {
  if (boards.some(({ outgoing }) => outgoing.length > 0)) return 0;
  if (versus.verdict) return versus.verdict.clearTick;
  return countLiving(boards) < 2 ? 0 : NEVER;
}

/** At the end of a tick, so that seat order never decides which of two attacks cancels. */
export function deliverAttacks(
  versus: Versus,
  boards: TetrisBoard[],
  holes: Random,
  tick: number,
): void {
  boards.forEach((board, seat) => {
    const fighter = versus.fighters[seat];
    for (const lines of board.outgoing) {
      const target = targetOf(versus, boards, seat);
      if (target === null) break;
      const garbage = garbageOf(lines, versus.messiness, holes, tick + GARBAGE_WAIT_TICKS);
      boards[target].incoming = [...boards[target].incoming, ...garbage];
      versus.fighters[target].attacker = seat;
      fighter.lastTarget = target;
      fighter.sent += lines;
    }
    if (board.outgoing.length > 0) board.outgoing = [];
  });
}

function garbageOf(lines: number, messiness: number, holes: Random, readyTick: number): Garbage[] {
  const runs = [{ lines: 1, hole: holes.below(WIDTH), readyTick }];
  for (let line = 1; line < lines; line++) {
    const last = runs[runs.length - 1];
    // Clean garbage takes no further chance, or its replays would get other holes.
    if (messiness === 0 || holes.below(100) >= messiness) last.lines++;
    else runs.push({ lines: 1, hole: otherHole(last.hole, holes), readyTick });
  }
  return runs;
}

/** The last one standing takes the round. If the last ones top out together, nobody does. */
export function judgeRound(versus: Versus, boards: TetrisBoard[], tick: number): void {
  if (versus.verdict || countLiving(boards) > 1) return;
  const last = boards.findIndex(({ alive }) => alive);
  const [winner, clearTick] = [last < 0 ? null : last, tick + VICTORY_LAP_TICKS];
  versus.verdict = { winner, clearTick };
  if (winner === null) return;
  versus.fighters[winner].wins++;
  boards[winner].limitTick = clearTick;
}

/** Empty boards that keep their players' totals. Whoever has resigned stays out. */
export function nextRound(
  rules: Ruleset,
  versus: Versus,
  boards: TetrisBoard[],
  tick: number,
): TetrisBoard[] {
  versus.round++;
  versus.verdict = null;
  for (const fighter of versus.fighters) fighter.attacker = null;
  return boards.map((board, seat) => {
    if (versus.fighters[seat].hasResigned) return board;
    const { placed, score, lines, attack, attackPercent } = board;
    const earlierTicks = board.earlierTicks + ticksInPlay(board, tick);
    const fresh = newBoard(rules, tick + ROUND_COUNTDOWN_TICKS);
    return Object.assign(fresh, { placed, score, lines, attack, attackPercent, earlierTicks });
  });
}

function countLiving(boards: TetrisBoard[]): number {
  return boards.reduce((count, { alive }) => count + Number(alive), 0);
}
