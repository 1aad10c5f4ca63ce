import * as z from 'zod/mini';
import { newBoard, type TetrisBoard } from '../../../../shared/games/tetris/board.ts';
import { spawn, spawnNext } from '../../../../shared/games/tetris/falling.ts';
import { MODERN, RULESETS, type Ruleset } from '../../../../shared/games/tetris/rulesets.ts';
import { KINDS } from '../../../../shared/games/tetris/piece.ts';
import { act, advance, type Action } from '../../../../shared/games/tetris/play.ts';
import { stackOf } from '../../../../shared/games/tetris/stack.ts';
import { newSupply, refill, type Supply } from '../../../../shared/games/tetris/supply.ts';
import type { Random } from '../../../../shared/match/random.ts';

const MAX_UNDOS = 1000;

/** As `practicePath` writes it. No row may be full. */
export const positionSchema = z.object({
  rows: z._default(z.string().check(z.regex(/^((?=\w*\.)[.GITLJZSO]{10}(-|$)){0,40}$/)), ''),
  next: z._default(z.string().check(z.regex(/^[ITLJZSO]{0,100}$/)), ''),
  hold: z.optional(z.enum(KINDS)),
  held: z.optional(z.string()),
  classic: z.optional(z.string()),
});
type Position = z.infer<typeof positionSchema>;

/** The board as a piece appeared, and how far into the supply its queue reached. */
interface Step {
  board: TetrisBoard;
  drawn: number;
}

/** Tetris in the page alone, under the real rules, with undo. Time stands still without gravity. */
export class Sandbox {
  readonly rules: Ruleset;
  board: TetrisBoard;
  tick = 0;
  /** A level, or 0 for none. */
  gravity = 0;
  private readonly supply: Supply;
  private steps: Step[];
  private at = 0;

  constructor({ rows, next, hold, held, classic }: Position, random: Random) {
    this.rules = classic ? RULESETS.classic : MODERN;
    this.supply = newSupply(random, 1);
    const board = newBoard(this.rules, 0);
    this.board = Object.assign(board, {
      stack: stackOf(rows.split('-').filter(Boolean)),
      queue: next,
    });
    if (this.rules.hasHold) Object.assign(board, { hold: hold ?? null, mayHold: !held });
    refill(this.rules, this.supply, board, 0);
    spawnNext(this.rules, board, 0);
    this.steps = [this.step];
  }

  /** As it was when the falling piece appeared. */
  get position(): TetrisBoard {
    return this.steps[this.at].board;
  }

  get mayUndo(): boolean {
    return this.at > 0 || this.board.mayHold !== this.position.mayHold;
  }

  get mayRedo(): boolean {
    return this.at < this.steps.length - 1;
  }

  play(action: Action): void {
    act(this.rules, this.board, action, this.tick);
    this.settle();
  }

  pass(ticks: number): void {
    if (this.gravity === 0) return;
    this.tick += ticks;
    this.board.level = this.gravity;
    advance(this.rules, this.board, this.tick);
    this.settle();
  }

  /** Takes back a hold, or else the last piece that was placed. */
  undo(): void {
    const hasHeld = this.board.mayHold !== this.position.mayHold;
    this.goTo(hasHeld ? this.at : Math.max(0, this.at - 1));
  }

  redo(): void {
    if (this.mayRedo) this.goTo(this.at + 1);
  }

  rewind(): void {
    this.goTo(0);
  }

  /** It is a step like any other, and can be undone. */
  clear(): void {
    const { piece, queue, placed } = this.position;
    this.board = Object.assign(newBoard(this.rules, this.tick), {
      placed,
      queue: (piece?.kind ?? '') + queue,
    });
    this.supply.drawn[0] = this.steps[this.at].drawn;
    spawnNext(this.rules, this.board, this.tick);
    this.addStep();
  }

  private get step(): Step {
    return { board: { ...this.board }, drawn: this.supply.drawn[0] };
  }

  private settle(): void {
    refill(this.rules, this.supply, this.board, 0);
    if (this.board.placed !== this.position.placed) this.addStep();
  }

  private addStep(): void {
    this.steps = [...this.steps.slice(0, this.at + 1), this.step].slice(-MAX_UNDOS - 1);
    this.at = this.steps.length - 1;
  }

  private goTo(at: number): void {
    const { board, drawn } = this.steps[at];
    [this.at, this.board, this.supply.drawn[0]] = [at, { ...board, lastClear: null }, drawn];
    // Anew, so that it falls from now on.
    if (board.piece) spawn(this.rules, this.board, board.piece.kind, this.tick);
    this.settle();
  }
}
