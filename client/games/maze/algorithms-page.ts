import '../../board/board-canvas.ts';
import './algorithms-page.css';
import { msg } from '@lit/localize';
import { bytesToHex } from '@noble/ciphers/utils.js';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ALGORITHMS, SIDE_CELLS, type Algorithm } from '../../../shared/games/maze/sizes.ts';
import { positionOf } from '../../../shared/grid.ts';
import { Random } from '../../../shared/match/random.ts';
import type { Surface } from '../../board/board-canvas.ts';
import { paintLine, paintTile } from '../../board/paint.ts';
import { formatNumber } from '../../locales/format.ts';
import { isMotionReduced } from '../../motion.ts';
import { FrameLoop } from '../../ui/frame-loop.ts';
import { LightElement } from '../../ui/light-element.ts';
import { sectionHead } from '../../ui/notices.ts';
import { algorithmName } from './card.ts';
import { Carving } from './carving.ts';
import { paintExit, paintStart } from './paint/prizes.ts';
import { DAYLIGHT, paintWalls } from './paint/walls.ts';
import { COLOURS } from './shapes.ts';

const CARVING_MS = 9000;

const METHODS: Record<Algorithm, () => string> = {
  dfs: () => msg('Digs on until it is stuck, then backs up. Long corridors and few choices.'),
  prim: () =>
    msg('Grows outwards through any wall at its edge. A direct way among many short dead ends.'),
  kruskal: () =>
    msg('Opens walls anywhere, joining pieces until one is left. Even, with no grain.'),
  wilson: () =>
    msg('Adds random walks with their loops erased. Every possible maze is equally likely.'),
  tangled: () =>
    msg('Moves one wall at a time while that adds long wrong turns. A short way, full of choices.'),
};

function paintCarving(surface: Surface, { maze, tip, solution }: Carving): void {
  surface.context.fillStyle = DAYLIGHT.side;
  surface.context.fillRect(0, 0, maze.width * surface.cell, maze.height * surface.cell);
  paintWalls(surface, maze, DAYLIGHT);
  paintStart(surface, [0, 0], COLOURS.goal);
  paintExit(surface, [maze.width - 1, maze.height - 1]);
  if (tip !== undefined) paintTile(surface, positionOf(tip, maze.width), 0.8, COLOURS.goal);
  if (solution)
    paintLine(
      surface,
      solution.map((cell) => positionOf(cell, maze.width)),
      0.3,
      COLOURS.path,
    );
}

@customElement('gh-maze-algorithms')
export class AlgorithmsPage extends LightElement {
  @state() private side = SIDE_CELLS.easy;
  private carvings: Carving[] = [];
  private startedAtMs = 0;

  constructor() {
    super();
    this.carveAnew(this.side);
    new FrameLoop(this, (nowMs) => {
      if (this.carvings.every(({ solution }) => solution)) return;
      for (const carving of this.carvings)
        carving.advanceTo((nowMs - this.startedAtMs) / CARVING_MS);
      this.requestUpdate();
    });
  }

  override render(): TemplateResult {
    return html`<div class="row wrap">
        <div class="picker" role="group" aria-label=${msg('Size')}>
          ${Object.values(SIDE_CELLS).map(
            (side) =>
              html`<button aria-pressed=${side === this.side} @click=${() => this.carveAnew(side)}>
                ${side} × ${side}
              </button>`,
          )}
        </div>
        <button class="button primary" @click=${() => this.carveAnew(this.side)}>
          ${msg('Carve again')}
        </button>
        <button class="button" @click=${() => (this.startedAtMs = -Infinity)}>
          ${msg('Skip to the end')}
        </button>
      </div>
      <div class="algorithms">
        ${ALGORITHMS.map((algorithm, index) => this.renderCarving(algorithm, this.carvings[index]))}
      </div>`;
  }

  private renderCarving(algorithm: Algorithm, carving: Carving): TemplateResult {
    const { deadEnds, junctions } = carving.measure();
    const figures = [
      [msg('Dead ends'), deadEnds],
      [msg('Junctions'), junctions],
      [msg('Cells on the solution'), carving.solution?.length],
    ] as const;
    return html`<section class="stack" aria-label=${algorithmName(algorithm)}>
      ${sectionHead(algorithmName(algorithm))}
      <gh-board-canvas
        .columns=${this.side}
        .rows=${this.side}
        .label=${algorithmName(algorithm)}
        .paint=${(surface: Surface) => paintCarving(surface, carving)}
      ></gh-board-canvas>
      <ul class="rows tight">
        ${figures.map(
          ([label, count]) =>
            html`<li>
              <span class="muted push">${label}</span>
              <b>${count === undefined ? '…' : formatNumber(count)}</b>
              <span class="muted share"
                >${count === undefined ? '' : `${Math.round((100 * count) / carving.maze.cells.length)}%`}</span
              >
            </li>`,
        )}
      </ul>
      <p class="muted">${METHODS[algorithm]()}</p>
    </section>`;
  }

  private carveAnew(side: number): void {
    const seed = bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
    this.side = side;
    this.carvings = ALGORITHMS.map(
      (algorithm) => new Carving(algorithm, side, new Random(seed, algorithm)),
    );
    this.startedAtMs = isMotionReduced() ? -Infinity : performance.now();
  }
}

export default (): TemplateResult => html`<gh-maze-algorithms class="stack"></gh-maze-algorithms>`;
