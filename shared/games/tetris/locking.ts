import { hasReachedGoal, sprintMs, stop, topOut, type TetrisBoard } from './board.ts';
import { digOn, type Dig } from './dig.ts';
import { spawnNext } from './falling.ts';
import { linesIn, risingHoles, withoutLines } from './garbage.ts';
import type { Ruleset } from './rulesets.ts';
import { bottomRowOf, type Piece } from './piece.ts';
import { isHardClear, type Feat } from './scoring.ts';
import { heightOf, raised, settle } from './stack.ts';

export function lock(rules: Ruleset, board: TetrisBoard, piece: Piece, tick: number): void {
  const { stack, cleared } = settle(board.stack, piece);
  board.stack = stack;
  board.placed++;
  board.mayHold = rules.hasHold;
  reward(rules, board, cleared, tick);
  countLines(rules, board, cleared.length, tick);
  const mayRise = cleared.length === 0;
  const overflows = board.dig
    ? dig(board, board.dig, mayRise)
    : mayRise && raiseGarbage(board, tick);

  if (hasReachedGoal(rules, board)) stop(board, tick);
  else if (overflows || bottomRowOf(piece) < 0) topOut(board, tick);
  else spawnNext(rules, board, tick);
}

function reward(rules: Ruleset, board: TetrisBoard, rows: number[], tick: number): void {
  const [lines, spin] = [rows.length, board.spin];
  const isHard = isHardClear(lines, spin);
  const feat: Feat = {
    lines,
    spin,
    backToBack: isHard ? board.hardRun : 0,
    combo: lines > 0 ? board.clearRun : 0,
    isPerfect: heightOf(board.stack) === 0,
  };
  board.clearRun = lines > 0 ? board.clearRun + 1 : 0;
  if (lines > 0) board.hardRun = isHard ? board.hardRun + 1 : 0;
  if (lines === 0 && spin === 'none') return;

  const award = rules.award(feat, board.level);
  board.lastClear = Object.assign(feat, award, { tick, rows });
  board.score += award.points;
  board.attack += award.attack;
  if (rules.hasRounds) cancelAndSend(board, scaled(board, award.attack));
}

function scaled(board: TetrisBoard, attack: number): number {
  const hundredths = board.attackRest + attack * board.attackPercent;
  board.attackRest = hundredths % 100;
  return Math.floor(hundredths / 100);
}

function cancelAndSend(board: TetrisBoard, attack: number): void {
  const left = attack - linesIn(board.incoming);
  board.incoming = withoutLines(board.incoming, attack);
  if (left > 0) board.outgoing = [...board.outgoing, left];
}

function countLines(rules: Ruleset, board: TetrisBoard, lines: number, tick: number): void {
  const before = board.lines;
  board.lines += lines;
  const passesMultipleOf = (step = Infinity): boolean =>
    Math.floor(board.lines / step) > Math.floor(before / step);

  if (passesMultipleOf(rules.splitLines))
    board.splitsMs = [...board.splitsMs, sprintMs(board, tick)];
  const endsLevel =
    passesMultipleOf(rules.linesPerLevel) ||
    board.score >= (rules.levelPoints?.at(board.level - 1) ?? Infinity);
  if (endsLevel && board.level < rules.rowMs.length) board.level++;
}

// These two say whether they pushed the stack out of the hidden rows.

function dig(board: TetrisBoard, before: Dig, mayRise: boolean): boolean {
  const { overflows, ...after } = digOn(before, board.stack, mayRise);
  Object.assign(board, after);
  return overflows;
}

function raiseGarbage(board: TetrisBoard, tick: number): boolean {
  const holes = risingHoles(board.incoming, tick);
  if (holes.length === 0) return false;
  const overflows = heightOf(board.stack) + holes.length > board.stack.length;
  board.stack = raised(board.stack, holes);
  board.incoming = withoutLines(board.incoming, holes.length);
  return overflows;
}
