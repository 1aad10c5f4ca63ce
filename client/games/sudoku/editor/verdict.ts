import { msg, str } from '@lit/localize';
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { CELLS, clashes, isDead, type Grid } from '../../../../shared/games/sudoku/grid.ts';
import { MAX_COUNTED_SOLUTIONS, type Verdict } from '../../../../shared/games/sudoku/verdict.ts';
import { explain } from '../../../locales/errors.ts';
import { formatNumber } from '../../../locales/format.ts';
import { techniqueName } from '../technique-names.ts';
import { EMPTY_GRID } from './draft.ts';
import { inspectGrid } from './library.ts';

const TYPING_PAUSE_MS = 200;

/** What needs no solver to see, what the server said, or why it has said nothing. */
type Finding =
  Verdict | { kind: 'empty' | 'clash' | 'dead' | 'pending' } | { kind: 'failed'; error: unknown };

/** Keeps a finding in step with a grid that is being typed. */
export class Inspection {
  finding: Finding = { kind: 'empty' };

  private grid = EMPTY_GRID;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  follow(grid: Grid): void {
    if (grid === this.grid) return;
    this.grid = grid;
    this.finding = atAGlance(grid) ?? { kind: 'pending' };
    clearTimeout(this.timer);
    if (this.finding.kind !== 'pending') return;
    this.timer = setTimeout(() => void this.ask(), TYPING_PAUSE_MS);
  }

  render(): TemplateResult {
    const { finding } = this;
    const [title, text] = wordsFor(finding);
    return html`<div class="editor-verdict ${finding.kind}">
      <div class="push" role="status">
        <h2>${title}</h2>
        <p class="muted">${text}</p>
      </div>
      <button class="button small" ?hidden=${finding.kind !== 'failed'} @click=${() => this.ask()}>
        ${msg('Try again')}
      </button>
    </div>`;
  }

  private async ask(): Promise<void> {
    const { grid } = this;
    this.show({ kind: 'pending' });
    const finding = await inspectGrid(grid).catch((error: unknown): Finding => ({
      kind: 'failed',
      error,
    }));
    if (grid === this.grid) this.show(finding);
  }

  private show(finding: Finding): void {
    this.finding = finding;
    this.host.requestUpdate();
  }
}

/** Where the solutions differ. Past the count's limit that is only a part of the truth, and no help. */
export function differingCells(finding: Finding): number[] {
  return finding.kind === 'several' && finding.count < MAX_COUNTED_SOLUTIONS ? finding.cells : [];
}

export function describeRating({ hardest }: Verdict & { kind: 'one' }): string {
  if (!hardest) return msg('Too hard to rate');
  return msg(str`Rated ${hardest.rating.toFixed(1)} · ${techniqueName(hardest.technique)}`);
}

function atAGlance(grid: Grid): Finding | undefined {
  if (grid === EMPTY_GRID) return { kind: 'empty' };
  if (CELLS.some((cell) => clashes(grid, cell))) return { kind: 'clash' };
  return CELLS.some((cell) => isDead(grid, cell)) ? { kind: 'dead' } : undefined;
}

function wordsFor(finding: Finding): [title: string, text: string] {
  switch (finding.kind) {
    case 'empty':
      return [msg('An empty grid'), msg('Enter the givens, or import a puzzle.')];
    case 'pending':
      return [msg('Checking…'), ''];
    case 'failed':
      return [msg('Not checked'), explain(finding.error)];
    case 'clash':
      return [msg('No solution'), msg('A digit is twice in a row, column or box.')];
    case 'dead':
      return [msg('No solution'), msg('No digit fits a cell with a cross.')];
    case 'none':
      return [msg('No solution'), msg('Nothing clashes yet, but the grid cannot be finished.')];
    case 'full':
      return [msg('Already solved'), msg('Erase some digits to make a puzzle.')];
    case 'one':
      return [msg('One solution'), describeRating(finding)];
    case 'several': {
      const count = formatNumber(finding.count);
      return finding.count < MAX_COUNTED_SOLUTIONS
        ? [msg(str`${count} solutions`), msg('Fill a marked cell: they differ there.')]
        : [msg(str`${count} solutions or more`), msg('Add more givens.')];
    }
  }
}
