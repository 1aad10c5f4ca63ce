import './drills.css';
import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Drill } from '../../../../shared/games/sudoku/drill.ts';
import { DIGITS } from '../../../../shared/games/sudoku/grid.ts';
import { newSheet } from '../../../../shared/games/sudoku/sheet.ts';
import type { Technique } from '../../../../shared/games/sudoku/step.ts';
import type { Drills } from '../../../../shared/protocol/api/library.ts';
import { HeldControls, type Control } from '../../../input/held-controls.ts';
import { Keyboard } from '../../../input/keyboard.ts';
import { steering } from '../../../input/steering.ts';
import { ask } from '../../../net/api.ts';
import { currentQuery } from '../../../router.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { failure, loading } from '../../../ui/notices.ts';
import { picker } from '../../option-pickers.ts';
import { cellBeside, sudokuBoard } from '../board.ts';
import { bindings } from '../commands.ts';
import { markShape } from '../hints/shapes.ts';
import { explainStep, techniqueName } from '../hints/text.ts';
import { Attempt } from './attempt.ts';

const FIRST_TOPIC: Technique = 'pointing';
/** A second press within this time was meant for Check, and must not skip the explanation. */
const DOUBLE_PRESS_MS = 600;

@customElement('gh-sudoku-drills')
export class DrillPage extends LightElement {
  private topic = currentQuery().get('technique') ?? FIRST_TOPIC;
  private topics: Technique[] = [];
  private checkedAtMs = 0;
  private readonly attempt = new Task(this, this.deal.bind(this), () => []);

  constructor() {
    super();
    new Keyboard(this, {
      held: new HeldControls(),
      controls: () => this.controls(),
      isPlaying: () => false,
    });
    // An attempt is changed in place, and only by a click or a key.
    this.addEventListener('click', () => this.requestUpdate());
  }

  override render(): TemplateResult {
    const choose = ({ target }: Event & { target: HTMLSelectElement }): void => {
      this.topic = target.value;
      history.replaceState(history.state, '', `sudoku/practice?technique=${this.topic}`);
      void this.attempt.run();
    };
    return html`<select
        class="field"
        aria-label=${msg('Technique')}
        ?hidden=${this.topics.length === 0}
        @change=${choose}
      >
        ${this.topics.map((topic) => html`<option value=${topic} ?selected=${topic === this.topic}>${techniqueName(topic)}</option>`)}
      </select>
      ${this.attempt.render({
        pending: () => (this.attempt.value ? this.renderAttempt(this.attempt.value) : loading()),
        error: (error) => failure(error, () => this.attempt.run()),
        complete: (attempt) => this.renderAttempt(attempt),
      })}`;
  }

  private async deal(): Promise<Attempt> {
    const query = new URLSearchParams({ topic: this.topic });
    const { topics, drill } = await ask<Drills<Drill>>('GET', `drills/sudoku?${query}`);
    this.topics = topics as Technique[];
    if (drill) return new Attempt(drill);
    // The address names a technique that is not on offer.
    this.topic = topics[0];
    return this.deal();
  }

  private renderAttempt(attempt: Attempt): TemplateResult {
    const { drill, cursor, marks, places, isExplained } = attempt;
    const { digits, step } = drill;
    const marked = marks === 'results' ? attempt.candidates : [];
    const board = sudokuBoard({
      ...{ givens: digits, cursor },
      sheet: { ...newSheet(digits), notes: drill.candidates },
      selected: marks === 'pattern' && !isExplained ? attempt.cells : [],
      hint: isExplained
        ? { stage: 'why', advice: { kind: 'step', step }, candidates: drill.candidates }
        : null,
      drawing: html`<svg class="hint-drawing" viewBox="0 0 9 9" aria-hidden="true">
        ${marked.map((mark) => markShape(mark, places ? 'true' : 'struck'))}
      </svg>`,
      onClick: (cell) => {
        this.moveCursor(attempt, cell);
        attempt.toggleCell();
      },
    });
    return html`<div class="drill-board">${board}</div>
      <div class="stack drill-panel">
        <p class="drill-verdict ${isExplained ? 'ok' : ''}" role="status">${attempt.verdictText}</p>
        ${isExplained ? this.renderExplanation(drill) : renderTask(attempt, () => this.moveCursor(attempt, attempt.cursor))}
        <div class="row even drill-buttons">
          <button class="button" ?hidden=${isExplained} @click=${() => this.giveUp(attempt)}>
            ${msg('Show me')}
          </button>
          <button
            class="button primary"
            ?disabled=${attempt.isEmpty && !isExplained}
            @click=${this.goOn}
          >
            ${isExplained ? msg('Another') : msg('Check')}
          </button>
        </div>
      </div>`;
  }

  private renderExplanation({ step }: Drill): TemplateResult {
    const { title, text } = explainStep(step);
    return html`<section class="card stack" role="status">
      <h2>${title}</h2>
      <p>${text}</p>
    </section>`;
  }

  private giveUp(attempt: Attempt): void {
    Object.assign(attempt, { isExplained: true, verdict: undefined });
    this.moveCursor(attempt, attempt.cursor);
  }

  private goOn(): void {
    if (!this.attempt.value?.isExplained) {
      this.attempt.value?.check();
      this.checkedAtMs = performance.now();
    } else if (performance.now() > this.checkedAtMs + DOUBLE_PRESS_MS) {
      void this.attempt.run();
    }
  }

  private moveCursor(attempt: Attempt, cell: number): void {
    attempt.cursor = cell;
    this.querySelectorAll<HTMLElement>('[role=gridcell]')[cell].focus({ preventScroll: true });
  }

  private controls(): Control[] {
    const attempt = this.attempt.value;
    if (!attempt) return [];
    const controls: Control[] = [
      ...steering(bindings, (direction) =>
        this.moveCursor(attempt, cellBeside(attempt.cursor, direction)),
      ).values(),
      ...DIGITS.map((digit) =>
        bindings.control(`digit${digit}`, () => attempt.toggleCandidate(digit)),
      ),
      { keys: ['Space'], act: () => attempt.toggleCell() },
      { keys: ['Enter', 'NumpadEnter'], act: () => this.goOn() },
    ];
    return controls.map(({ keys, act }) => ({
      keys,
      act: (how) => {
        act(how);
        this.requestUpdate();
      },
    }));
  }
}

/** `focusGrid` follows a click on a digit, so that Enter checks. */
function renderTask(attempt: Attempt, focusGrid: () => void): TemplateResult {
  const { marks, places, cursor } = attempt;
  const ways = [
    ['pattern', msg('The pattern')],
    ['results', msg('What it removes')],
  ] as const;
  const picks = ways.map(([way, face]) => ({
    face,
    isChosen: marks === way,
    choose: () => Object.assign(attempt, { marks: way, verdict: undefined }),
  }));
  const key = (digit: number): TemplateResult =>
    html`<button
      class="button"
      ?disabled=${!attempt.mayMark(digit)}
      aria-pressed=${attempt.candidates.some((each) => each.cell === cursor && each.digit === digit)}
      @click=${() => {
        attempt.toggleCandidate(digit);
        focusGrid();
      }}
    >
      ${digit}
    </button>`;
  const forResults = places
    ? msg('Pick the cell that this technique fills, and its digit.')
    : msg('Pick a cell, and the digit that it loses.');
  return html`${places ? nothing : picker(msg('Mark'), picks)}
    <p class="muted">
      ${marks === 'pattern' ? msg('Pick the cells that make the pattern.') : forResults}
    </p>
    <div class="drill-digits" ?hidden=${marks === 'pattern'}>${DIGITS.map(key)}</div>`;
}

export default (): TemplateResult => html`<gh-sudoku-drills></gh-sudoku-drills>`;
