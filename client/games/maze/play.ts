import { guard } from 'lit/directives/guard.js';
import type { MazeInput } from '../../../shared/games/maze/schemas.ts';
import { getLocale } from '../../locales/locale.ts';
import { OnDemand } from '../../ui/on-demand.ts';
import './play.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import { isOpen } from '../../../shared/games/maze/maze.ts';
import { isRacing, type Racer } from '../../../shared/games/maze/racer.ts';
import { courseOf } from '../../../shared/games/maze/rules.ts';
import { CENTRE_SIDE_CELLS, SIDE_CELLS } from '../../../shared/games/maze/sizes.ts';
import type { AnyMazeView } from '../../../shared/games/maze/treasure.ts';
import type { Direction } from '../../../shared/grid.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../../shared/match/time.ts';
import type { Surface } from '../../board/board-canvas.ts';
import { clockFace, type Stat } from '../../board/hud.ts';
import { directionPad } from '../../board/pad.ts';
import type { GameContent } from '../../board/play-context.ts';
import { PlayElement } from '../../board/play-element.ts';
import { steering } from '../../input/steering.ts';
import { formatPlace } from '../../locales/format.ts';
import { isMotionReduced } from '../../motion.ts';
import type { Scene } from '../../net/match-source.ts';
import { icon } from '../../ui/icons.ts';
import { bindings } from './commands.ts';
import { paintMinimap } from './paint/minimap.ts';
import { paintRace, type RacePicture } from './paint/race.ts';
import type { Area } from './paint/walls.ts';
import type { Routes } from './review/routes.ts';
import { leadersOf, mazeStandings, placesIn } from './standings.ts';
import { Tracks } from './tracks.ts';
import { boardLabel, describeCell, goalLine } from './words.ts';

/** Long enough that a tap is one step. After that, a held key is looked at on every frame. */
const HOLDING = { delayMs: 150, everyMs: 8 };
/** A held key's next step is sent this much early, so that a slow frame costs no speed. */
const EARLY_TICKS = 2;

/** Below these sizes a maze is too big for the screen, and a camera follows one racer. */
const MIN_CELL_PX = { racing: 11, watching: 3 };
/** Up to this side a maze is shown whole on any screen. */
const WHOLE_SIDE_CELLS = CENTRE_SIDE_CELLS.easy;
const NAMED_RACERS = 5;

const review = new OnDemand(() => import('./review/review.ts'));

@customElement('gh-maze-play')
export class MazePlay extends PlayElement<MazeInput, AnyMazeView> {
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
  /** The part of the maze that the last frame had room for. */
  private camera: Area | undefined;
  /** The way that the finger on the screen last went. */
  private stroke: Direction | undefined;

  constructor() {
    super();
    this.addEventListener('pointerdown', () => (this.stroke = undefined));
  }

  /** However long a stroke is, it is one run. It may be made while the last run is under way. */
  protected override swipe(direction: Direction): void {
    if (direction !== this.stroke && this.racer?.orders.length === 0) this.play({ run: direction });
    this.stroke = direction;
  }

  protected content(scene: Scene<AnyMazeView>): GameContent {
    const { view, state } = scene;
    const { seat, racer, hasCompany } = this;
    const { width, height } = mazeOf(view.chart);
    const places = placesIn(this.context.rules, view);
    const place = seat !== null && hasCompany ? places[seat] : null;
    const isRunning = racer !== undefined && isRacing(racer);
    const picture = this.pictureOf(scene, places);
    const minimap = this.renderMinimap(picture);
    return {
      // A maze that is too large is seen through a camera, which needs no more than a square.
      aspect: Math.max(width, height) > SIDE_CELLS.hard ? 1 : width / height,
      board: this.renderBoard(picture, isRunning),
      // Under fog there is little of the maze to show, so the names are the race.
      showsLittle: view.hasFog,
      stats: this.statsOf(scene, place),
      readouts: isRunning ? goalLine(view, racer) : undefined,
      actions: view.helpAllowed && isRunning ? this.renderActions(racer) : nothing,
      pad: html`${minimap} ${directionPad(this.held, this.arrows)}`,
      keepsPad: true,
      extra: isRunning && this.context.live ? undefined : minimap,
      standings: () => mazeStandings(this.context, view, places),
      done: racer && !isRunning ? { hasResigned: racer.resigned, place } : undefined,
      headline: 'hoard' in view && !racer?.resigned ? msg('Time is up') : undefined,
      remark: this.remark(),
      narration: isRunning && state === 'running' ? this.narrate(view, racer) : '',
      sounds: racer && {
        step: racer.steps,
        gain: view.progress[view.racers.indexOf(racer)].count,
        win: Number(racer.finishTick !== null),
      },
    };
  }

  private get racer(): Racer | undefined {
    return this.seat === null ? undefined : this.scene?.view.racers[this.seat];
  }

  private pictureOf({ view, tick }: Scene<AnyMazeView>, places: (number | null)[]): RacePicture {
    const { seat, racer, players, badges, isBig } = this;
    const { live } = this.context;
    const nowMs = live ? performance.now() : tick * TICK_MS;
    const tracks = this.tracks.follow(mazeOf(view.chart), view, seat, nowMs);
    if (isMotionReduced()) for (const track of tracks) track.progress = 1;
    const leaders = leadersOf(view, places).filter((other) => tracks[other].cells.length > 0);

    const named = new Map<number, string | undefined>();
    // A player's own tag would hide the walls that matter most, so it goes as the race starts.
    const isTagged = !live || (racer?.steps === 0 && tick < TICKS_PER_SECOND / 2);
    if (seat !== null) named.set(seat, isTagged && this.hasCompany ? this.seatLabel : undefined);
    for (const other of leaders.slice(0, NAMED_RACERS).filter((leader) => leader !== seat)) {
      const { name = '', ghost } = players.at(other) ?? {};
      const rank = isBig && places[other] ? `${places[other]} ` : '';
      named.set(other, ghost ? msg('Ghost', { id: 'ghost-run' }) : rank + name);
    }
    const followed = racer && isRacing(racer) ? seat : leaders.at(0);
    const ghostSeat = players.findIndex(({ ghost }) => ghost);
    const followedSeat = followed ?? seat ?? 0;
    return { view, tick, tracks, badges, ownSeat: seat, followedSeat, ghostSeat, named, isBig };
  }

  private renderBoard(picture: RacePicture, isRunning: boolean): TemplateResult {
    const { live } = this.context;
    const { width, height } = mazeOf(picture.view.chart);
    const minCellPx = isRunning ? MIN_CELL_PX.racing : MIN_CELL_PX.watching;
    const board = html`<gh-board-canvas
      .takesKeys=${isRunning && live !== undefined && !live.connection.result}
      .columns=${width}
      .rows=${height}
      .minCellPx=${Math.max(width, height) > WHOLE_SIDE_CELLS ? minCellPx : 0}
      .label=${boardLabel(picture.view)}
      .paint=${(surface: Surface) => (this.camera = paintRace(surface, picture))}
    ></gh-board-canvas>`;
    if (!live?.connection.result) return board;
    return html`${review.render(() => this.renderReview(picture, board), board)}`;
  }

  private renderReview(picture: RacePicture, board: TemplateResult): TemplateResult {
    return html`<gh-maze-review
      .matchId=${this.context.live?.connection.result?.matchId}
      .seat=${this.seat}
      .badges=${picture.badges}
      .witnessed=${() => this.witnessed(picture)}
      .board=${board}
    ></gh-maze-review>`;
  }

  /** Only a run that this page saw from its first step to its last. */
  private witnessed({ view, tracks, ownSeat: seat }: RacePicture): Routes | undefined {
    if (seat === null || view.racers.some(isRacing)) return undefined;
    const { cells } = tracks[seat];
    if (cells.length !== view.racers[seat].steps + 1) return undefined;
    const [startMs] = this.tracks.ownTimesMs;
    const ticks = this.tracks.ownTimesMs.map((ms) => (ms - startMs) / TICK_MS);
    return { course: courseOf(view), routes: [{ seat, cells, ticks }] };
  }

  private renderMinimap(picture: RacePicture): TemplateResult | undefined {
    const { camera } = this;
    const { width, height } = mazeOf(picture.view.chart);
    if (!camera || (camera.columns === width && camera.rows === height)) return undefined;
    if (this.context.live?.connection.result) return undefined;
    return html`<gh-board-canvas
      class="minimap"
      .label=${msg('The whole maze')}
      .paint=${this.onBeat(() => (surface: Surface) => paintMinimap(surface, picture, camera))}
    ></gh-board-canvas>`;
  }

  private statsOf({ view, tick }: Scene<AnyMazeView>, place: number | null): Stat[] {
    const { seat, racer } = this;
    const clock =
      'hoard' in view
        ? {
            label: msg('Time left'),
            value: clockFace(this.lastTick(view.endTick) - tick + TICKS_PER_SECOND - 1, false),
          }
        : { label: msg('Time'), value: clockFace(racer?.finishTick ?? tick, true) };
    if (seat === null || !racer || this.isBig) return [clock];
    return [
      clock,
      ...(this.hasCompany
        ? [{ label: msg('Place'), value: place ? formatPlace(place) : '–' }]
        : []),
      'hoard' in view
        ? { label: msg('Points'), value: view.progress[seat].count }
        : { label: msg('Steps'), value: racer.steps },
    ];
  }

  private remark(): string | undefined {
    const { racer } = this;
    if (!racer || racer.finishTick === null) return undefined;
    return msg(str`You reached the flag in ${racer.steps} steps.`);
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

  /** Nothing is said on the way along a corridor, only where the run ends. */
  private narrate(view: AnyMazeView, racer: Racer): unknown {
    const prizes = 'hoard' in view && view.hoard;
    const known = [racer.at, racer.keys, view.path, view.chart, prizes, getLocale()];
    return isIdle(racer) ? guard(known, () => describeCell(view, racer)) : '';
  }

  private togglePath(): void {
    this.play({ showPath: this.racer?.path === 'unused' });
  }

  /** Holding a key must line up no moves, or the racer would overshoot when it is let go. */
  private canStepSoon(direction: Direction): boolean {
    const { racer, scene } = this;
    if (!racer || !scene || !isRacing(racer)) return false;
    const isReady = racer.readyTick <= scene.tick + EARLY_TICKS;
    return isIdle(racer) && isReady && isOpen(mazeOf(scene.view.chart), racer.at, direction);
  }
}

function isIdle({ running, orders }: Racer): boolean {
  return running === null && orders.length === 0;
}
