import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { NOWHERE } from '../../../../shared/games/maze/racer.ts';
import { shortestRoute } from '../../../../shared/games/maze/tour.ts';
import { ticksToMs } from '../../../../shared/match/time.ts';
import type { Surface } from '../../../board/board-canvas.ts';
import { formatGap } from '../../../locales/format.ts';
import { api } from '../../../net/api.ts';
import type { Badge } from '../../../ui/badges.ts';
import { FrameLoop } from '../../../ui/frame-loop.ts';
import { icon } from '../../../ui/icons.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { COLOURS } from '../shapes.ts';
import { paintRoutes, paintVerdict, type Verdict } from './paint.ts';
import { routesIn, wrongTurnsOf, type Routes } from './routes.ts';

const RERUN_MS = 5000;
/** The finished routes stay for a moment. */
const LINGER_MS = 1500;

function verdictOn({ course, routes }: Routes, seat: number | null): Verdict | undefined {
  const route = routes.find((other) => other.seat === seat);
  if (!route || course.exit === NOWHERE) return undefined;
  const shortest = shortestRoute(course, route.cells[0]);
  return { route, shortest, wrongTurns: wrongTurnsOf(course, route) };
}

function summaryOf({ wrongTurns: { length }, ...verdict }: Verdict, lostTicks: number): unknown {
  const cost = formatGap(ticksToMs(lostTicks), 'time');
  const [steps, fewest] = [verdict.route.cells.length - 1, verdict.shortest.length - 1];
  const turns = [msg('No wrong turn'), msg(str`1 wrong turn cost ${cost}`)].at(length);
  return html`<b>${turns ?? msg(str`${length} wrong turns cost ${cost}`)}</b>
    <span class="muted">${msg(str`Steps: ${steps}; shortest: ${fewest}`)}</span>`;
}

/** A finished match: the player's route over the shortest, and everyone's routes run again. */
@customElement('gh-maze-review')
export class MazeReview extends LightElement {
  @property() matchId = '';
  @property({ attribute: false }) seat: number | null = null;
  @property({ attribute: false }) badges: Badge[] = [];
  /** What the page saw for itself, for a match whose replay it cannot have, such as a daily. */
  @property({ attribute: false }) witnessed: () => Routes | undefined = () => undefined;
  /** The last board, until there are routes to show. */
  @property({ attribute: false }) board: unknown;

  /** From 0 to 1 and a little beyond, while the routes are run again. */
  @state() private rerun: number | undefined;
  private rerunAtMs = 0;

  private readonly review = new Task(this, {
    args: () => [this.matchId] as const,
    task: async ([matchId]) => {
      const found = await api.replay(matchId).then(routesIn, this.witnessed);
      return found && { ...found, verdict: verdictOn(found, this.seat) };
    },
  });

  constructor() {
    super();
    new FrameLoop(this, (nowMs) => {
      if (this.rerun === undefined) return;
      const passedMs = Math.max(0, nowMs - this.rerunAtMs);
      this.rerun = passedMs < RERUN_MS + LINGER_MS ? passedMs / RERUN_MS : undefined;
    });
  }

  override render(): unknown {
    if (!this.review.value) return this.board;
    const { course, routes, verdict } = this.review.value;
    const { rerun, badges } = this;
    const lastTick = Math.max(...routes.map(({ ticks }) => ticks[ticks.length - 1]));
    const paint = (surface: Surface): void => {
      if (verdict && rerun === undefined)
        paintVerdict(surface, course, verdict, badges[verdict.route.seat]);
      else paintRoutes(surface, { course, routes }, badges, (rerun ?? Infinity) * lastTick);
    };
    return html`<gh-board-canvas
        .columns=${course.maze.width}
        .rows=${course.maze.height}
        .label=${msg('The routes through the maze')}
        .paint=${paint}
      ></gh-board-canvas>
      <div class="row wrap maze-verdict">
        ${verdict ? this.renderVerdict(verdict) : nothing}
        <button class="button small" @click=${this.runAgain}>
          ${icon('play')} ${routes.length > 1 ? msg('Replay all routes') : msg('Replay the route')}
        </button>
      </div>`;
  }

  private renderVerdict(verdict: Verdict): TemplateResult {
    const lostTicks = verdict.wrongTurns.reduce((sum, turn) => sum + turn.lostTicks, 0);
    const legend = [
      [this.badges[verdict.route.seat].colour, msg('Your route'), 'solid'],
      [COLOURS.shortest, msg('Shortest'), 'solid'],
      [COLOURS.wrong, msg('Wrong turn'), 'dotted'],
    ];
    return html`<div class="push">
      <p class="row wrap">${summaryOf(verdict, lostTicks)}</p>
      <p class="row wrap caption">
        ${legend.map(([colour, name, line]) => html`<span class="row"><i .style=${`--line: 4px ${line} ${colour}`}></i>${name}</span>`)}
      </p>
    </div>`;
  }

  private runAgain(): void {
    [this.rerun, this.rerunAtMs] = [0, performance.now()];
  }
}
