import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { NamedGrid } from '../../../../shared/games/sudoku/files/collection.ts';
import type { Grid } from '../../../../shared/games/sudoku/grid.ts';
import { api } from '../../../net/api.ts';
import { AsyncAction } from '../../../ui/async-action.ts';
import { confirmed, showDialog } from '../../../ui/dialogs.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { failure, loading, sectionHead } from '../../../ui/notices.ts';
import { thumbnail } from './grid.ts';
import { ownPuzzles, playPuzzle, type OwnPuzzle } from './library.ts';
import { exportPuzzles, sharePuzzle } from './sharing.ts';
import { describeRating } from './verdict.ts';

@customElement('gh-sudoku-puzzles')
export class SavedPuzzles extends LightElement {
  /** The editor's grid, whose row is marked. */
  @property() grid: Grid = '';
  @property({ attribute: false }) open!: (puzzle: NamedGrid) => void;
  @property({ attribute: false }) deleted!: (grid: Grid) => void;

  private readonly action = new AsyncAction(this);
  private readonly puzzles = new Task(this, ownPuzzles, () => []);

  refresh(): Promise<void> {
    return this.puzzles.run();
  }

  override render(): TemplateResult {
    const puzzles = this.puzzles.value ?? [];
    const exportAll = html`<button
      class="text-button"
      ?hidden=${puzzles.length === 0}
      @click=${() => exportPuzzles(puzzles, 'sudoku-puzzles')}
    >
      ${msg('Export all')}
    </button>`;
    return html`<section aria-label=${msg('Your puzzles')}>
      ${sectionHead(msg('Your puzzles'), exportAll)} ${this.action.renderError()}
      ${this.renderList()}
    </section>`;
  }

  private renderList(): TemplateResult {
    const { value: puzzles, error } = this.puzzles;
    if (error) return failure(error, () => this.refresh());
    if (!puzzles) return loading();
    const empty = html`<li class="muted">
      ${msg('Save a puzzle with one solution, and it waits here.')}
    </li>`;
    return html`<ul class="rows">
      ${puzzles.length > 0 ? puzzles.map((puzzle) => this.renderRow(puzzle)) : empty}
    </ul>`;
  }

  private renderRow(puzzle: OwnPuzzle): TemplateResult {
    const { name, grid, verdict } = puzzle;
    const { isBusy } = this.action;
    return html`<li aria-label=${name}>
      <button
        class="puzzle-row"
        aria-current=${grid === this.grid}
        title=${name}
        @click=${() => this.open(puzzle)}
      >
        ${thumbnail(grid)}
        <span>
          <bdi class="name">${name}</bdi>
          <span class="caption">${describeRating(verdict)}</span>
        </span>
      </button>
      <button class="button quiet small" ?disabled=${isBusy} @click=${() => this.offerMore(puzzle)}>
        ${msg('More')}
      </button>
      <button
        class="button small"
        ?disabled=${isBusy}
        @click=${() => this.action.run(() => playPuzzle(grid, 'alone'))}
      >
        ${msg('Play')}
      </button>
    </li>`;
  }

  private async offerMore(puzzle: OwnPuzzle): Promise<void> {
    const choices: [label: string, act: () => unknown][] = [
      [msg('Race with friends'), () => playPuzzle(puzzle.grid, 'together')],
      [msg('Share a link'), () => sharePuzzle(puzzle.grid)],
      [msg('Export'), () => exportPuzzles([puzzle], puzzle.name)],
      [msg('Delete'), () => this.delete(puzzle)],
    ];
    const chosen = await showDialog(
      puzzle.name,
      () =>
        html`<form method="dialog" class="stack">
          ${choices.map(([label]) => html`<button class="button" value=${label}>${label}</button>`)}
          <button class="button quiet">${msg('Cancel')}</button>
        </form>`,
    );
    const act = choices.find(([label]) => label === chosen)?.[1];
    if (act) await this.action.run(() => Promise.resolve(act()));
  }

  private async delete({ id, name, grid }: OwnPuzzle): Promise<void> {
    const text = msg(str`“${name}” cannot be brought back.`);
    if (!(await confirmed(msg('Delete this puzzle?'), text, msg('Delete')))) return;
    await api.deletePuzzle(id);
    this.deleted(grid);
    await this.refresh();
  }
}
