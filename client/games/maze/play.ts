import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import type { MazeInput } from '../../../shared/games/maze/game.ts';
import {
  distancesToExit,
  ENTRANCE,
  isOpen,
  neighbour,
  openSides,
  type Maze,
} from '../../../shared/games/maze/maze.ts';
import type { MazeView } from '../../../shared/games/maze/race.ts';
import { isRacing, type Racer } from '../../../shared/games/maze/racer.ts';
import { SIDE_CELLS } from '../../../shared/games/maze/sizes.ts';
import { positionOf, type Direction } from '../../../shared/grid.ts';
import { TICK_MS } from '../../../shared/match/time.ts';
import type { Surface } from '../../board/board-canvas.ts';
import { clockFace } from '../../board/hud.ts';
import { directionPad } from '../../board/pad.ts';
import type { GameContent } from '../../board/play-context.ts';
import { PlayElement } from '../../board/play-element.ts';
import { placesInRace, raceStandings, type RaceProgress } from '../../board/race-standings.ts';
import { steering, STEERING } from '../../input/steering.ts';
import { formatPlace } from '../../locales/format.ts';
import { isMotionReduced } from '../../motion.ts';
import type { Scene } from '../../net/match-source.ts';
import { icon } from '../../ui/icons.ts';
import { bindings } from './commands.ts';
import { paintRace, type SpecialSeats } from './paint-race.ts';
import { Tracks, type Track } from './tracks.ts';

/** Long enough that a tap is one step. After that, a held key is looked at on every frame. */
const HOLDING = { delayMs: 150, everyMs: 8 };
/** A held key's next step is sent this much early, so that a slow frame costs no speed. */
const EARLY_TICKS = 2;

/** Below these sizes a maze is too big for the screen, and a camera follows one racer. */
const MIN_CELL_PX = { racing: 11, watching: 3 };

/** The racer in sight who is nearest to the exit and still running. */
function leaderOf(progress: RaceProgress[], tracks: Track[]): number {
  const leftFor = ({ left, finish, isOut }: RaceProgress, seat: number): number =>
    isOut || finish || tracks[seat].cells.length === 0 ? Infinity : (left ?? 0);
  const lefts = progress.map(leftFor);
  return lefts.indexOf(Math.min(...lefts));
}

@customElement('gh-maze-play')
export class MazePlay extends PlayElement<MazeInput, MazeView> {
  private readonly arrows = steering(
    bindings,
    (direction, { isRepeat, shift }) => {
      if (isRepeat && !this.canStepSoon(direction)) return;
      this.play(shift ? { run: direction } : { move: direction });
    },
    HOLDING,
  );
  protected readonly controls = [
    ...this.arrows.values(),
    bindings.control('path', this.togglePath.bind(this)),
  ];
  private readonly tracks = new Tracks();
  private measured: { maze: Maze; distances: Int32Array } | undefined;

  protected override swipe(direction: Direction): void {
    if (this.canStepSoon(direction)) this.play({ run: direction });
  }

  protected content({ view, tick, state }: Scene<MazeView>): GameContent {
    const { seat, racer, hasCompany } = this;
    const maze = mazeOf(view.chart);
    const nowMs = this.context.live ? performance.now() : tick * TICK_MS;
    const tracks = this.tracks.follow(maze, view.racers, seat, nowMs);
    if (isMotionReduced()) for (const track of tracks) track.progress = 1;
    const progress = this.progressOf(view);
    const place =
      seat !== null && hasCompany ? placesInRace(this.context.rules, progress)[seat] : null;
    const { width, height } = maze;
    const isRunning = racer !== undefined && isRacing(racer);
    const followed = isRunning && seat !== null ? seat : leaderOf(progress, tracks);
    const specialSeats: SpecialSeats = {
      ownSeat: seat,
      ownLabel: this.seatLabel,
      followedSeat: followed,
      ghostSeat: this.players.findIndex(({ ghost }) => ghost),
    };
    return {
      // A maze that is too large is seen through a camera, which needs no more than a square.
      aspect: Math.max(width, height) > SIDE_CELLS.hard ? 1 : width / height,
      board: html`<gh-board-canvas
        .takesKeys=${isRunning && this.context.live !== undefined}
        .columns=${width}
        .rows=${height}
        .minCellPx=${isRunning ? MIN_CELL_PX.racing : MIN_CELL_PX.watching}
        .label=${msg(str`The maze. The exit is at row ${height}, column ${width}.`)}
        .paint=${(surface: Surface) => paintRace(surface, view, tracks, specialSeats)}
      ></gh-board-canvas>`,
      stats: [
        { label: msg('Time'), value: clockFace(racer?.finishTick ?? tick, true) },
        ...(place ? [{ label: msg('Place'), value: formatPlace(place) }] : []),
        ...(racer ? [{ label: msg('Steps'), value: racer.steps }] : []),
      ],
      actions: view.helpAllowed && isRunning ? this.renderActions(racer) : nothing,
      pad: directionPad(this.held, this.arrows),
      keepsPad: true,
      standings: hasCompany
        ? raceStandings(this.context, progress, msg('Cells to exit'))
        : undefined,
      done: racer && !isRunning ? { hasResigned: racer.resigned, place } : undefined,
      remark: this.remark(),
      narration: isRunning && state === 'running' ? this.narrate(view, racer) : '',
      sounds: racer && { step: racer.steps, win: Number(racer.finishTick !== null) },
    };
  }

  private get racer(): Racer | undefined {
    return this.seat === null ? undefined : this.scene?.view.racers[this.seat];
  }

  /** Nothing is said on the way along a corridor, only where the run ends. */
  private narrate(view: MazeView, { at, running, orders }: Racer): string {
    return running === null && orders.length === 0 ? describeCell(view, at) : '';
  }

  private remark(): string | undefined {
    const { racer } = this;
    if (!racer || racer.finishTick === null) return undefined;
    return msg(str`You found the way out in ${racer.steps} steps.`);
  }

  private renderActions({ path }: Racer): TemplateResult {
    const labels = {
      unused: msg('Show path (once)'),
      shown: msg('Hide path'),
      spent: msg('Path already shown'),
    };
    return html`<button
        class="button accented"
        ?disabled=${path === 'spent'}
        @click=${this.togglePath}
      >
        ${icon('path')} ${labels[path]}
      </button>
      <p class="caption">
        ${msg('Draws the way out until you hide it. The run is then unranked.')}
      </p>`;
  }

  private togglePath(): void {
    this.play({ showPath: this.racer?.path === 'unused' });
  }

  /** Holding a key must line up no moves, or the racer would overshoot when it is let go. */
  private canStepSoon(direction: Direction): boolean {
    const { racer, scene } = this;
    if (!racer || !scene || !isRacing(racer)) return false;
    const isIdle = racer.orders.length === 0 && racer.running === null;
    const isReady = racer.readyTick <= scene.tick + EARLY_TICKS;
    return isIdle && isReady && isOpen(mazeOf(scene.view.chart), racer.at, direction);
  }

  /** Under fog nobody knows how far anyone has to go. */
  private progressOf({ chart, racers, hasFog }: MazeView): RaceProgress[] {
    const maze = mazeOf(chart);
    if (!hasFog && this.measured?.maze !== maze)
      this.measured = { maze, distances: distancesToExit(maze) };
    const distances = this.measured?.distances;
    return racers.map(({ at, finishTick, resigned, path }) => ({
      left: distances?.[at] ?? null,
      total: distances?.[ENTRANCE] ?? 0,
      finish: finishTick === null ? undefined : { startTick: 0, endTick: finishTick },
      helped: path !== 'unused',
      resigned,
      isOut: resigned,
    }));
  }
}

/** A cell in words. The ways on come first, as a quick player moves before hearing the rest. */
function describeCell({ chart, path }: MazeView, cell: number): string {
  const maze = mazeOf(chart);
  const sides = openSides(maze, cell);
  const ways = sides.map((side) => STEERING[side].label()).join(', ');
  const next = path?.includes(cell) ? path.at(path.indexOf(cell) + 1) : undefined;
  const shown = sides.find((side) => neighbour(maze, cell, side) === next);
  const [x, y] = positionOf(cell, maze.width);
  return [
    shown && msg(str`Path: ${STEERING[shown].label()}.`),
    msg(str`Open: ${ways}.`),
    msg(str`Row ${y + 1}, column ${x + 1}.`),
  ]
    .filter(Boolean)
    .join(' ');
}
