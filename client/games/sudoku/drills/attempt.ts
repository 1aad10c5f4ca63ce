import { msg } from '@lit/localize';
import {
  judgePattern,
  judgeResults,
  type Drill,
  type Verdict,
} from '../../../../shared/games/sudoku/drill.ts';
import { maskOf } from '../../../../shared/games/sudoku/notes.ts';
import type { Candidate } from '../../../../shared/games/sudoku/step.ts';

/** What a player has marked in one drill. */
export class Attempt {
  /** A step that places a digit has no pattern to mark. */
  marks: 'pattern' | 'results';
  cursor: number;
  cells: number[] = [];
  candidates: Candidate[] = [];
  verdict: Verdict | undefined;
  isExplained = false;

  constructor(readonly drill: Drill) {
    this.marks = this.places ? 'results' : 'pattern';
    this.cursor = drill.candidates.findIndex(Boolean);
  }

  get places(): boolean {
    return this.drill.step.placed.length > 0;
  }

  get isEmpty(): boolean {
    return (this.marks === 'pattern' ? this.cells : this.candidates).length === 0;
  }

  mayMark(digit: number): boolean {
    return (this.drill.candidates[this.cursor] & maskOf(digit)) !== 0;
  }

  toggleCell(): void {
    const { cursor, cells } = this;
    if (this.marks !== 'pattern' || this.isExplained || !this.drill.candidates[cursor]) return;
    this.cells = cells.includes(cursor)
      ? cells.filter((cell) => cell !== cursor)
      : [...cells, cursor];
    this.verdict = undefined;
  }

  toggleCandidate(digit: number): void {
    if (this.isExplained || !this.mayMark(digit)) return;
    const rest = this.candidates.filter(
      (each) => each.cell !== this.cursor || each.digit !== digit,
    );
    const added = [...(this.places ? [] : rest), { cell: this.cursor, digit }];
    this.candidates = rest.length < this.candidates.length ? rest : added;
    [this.marks, this.verdict] = ['results', undefined];
  }

  check(): void {
    const { drill, marks, cells, candidates } = this;
    if (this.isEmpty) return;
    this.verdict =
      marks === 'pattern' ? judgePattern(drill, cells) : judgeResults(drill, candidates);
    this.isExplained = this.verdict === 'right' || this.verdict === 'also';
  }

  get verdictText(): string {
    const wrong = this.places
      ? msg('That digit does not go there.')
      : msg('One of those is the digit that belongs in its cell.');
    const texts: Record<Verdict, string> = {
      right: msg('Right.'),
      also: msg('Right. This grid has more than one; here is another.'),
      partly: msg('Right so far, and there is more.'),
      true: msg('That is true, but not what this step shows.'),
      other: msg('Not all of those cells are in the pattern that is meant.'),
      wrong,
    };
    return this.verdict ? texts[this.verdict] : '';
  }
}
