import './board-canvas.ts';
import './play-layout.css';
import './play-panel.css';
import './overlay.css';
import './hud.css';
import './play-small-screens.css';
import './pad.css';
import './big-screen.css';
import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Direction } from '../../shared/grid.ts';
import type { Player } from '../../shared/match/log.ts';
import { TICKS_PER_SECOND } from '../../shared/match/time.ts';
import { keepKeysInGame } from '../input/focus.ts';
import { Gamepads } from '../input/gamepads.ts';
import { HeldControls, type Control } from '../input/held-controls.ts';
import { Keyboard } from '../input/keyboard.ts';
import { followSwipe } from '../input/swipe.ts';
import { getLocale } from '../locales/locale.ts';
import { hasCompany, type Scene } from '../net/match-source.ts';
import { Speaker } from '../sound/speaker.ts';
import { badgesIn, type Badge } from '../ui/badges.ts';
import { FrameLoop } from '../ui/frame-loop.ts';
import { LightElement } from '../ui/light-element.ts';
import { statList } from './hud.ts';
import { PadShield } from './pad-shield.ts';
import { CROWD_SEATS, type GameContent, type PlayContext } from './play-context.ts';

/** A board that stands still is drawn for this long after the last news, and then not at all. */
const SETTLE_MS = 500;
const ROOM_FOR_BIG = matchMedia('(width >= 1000px) and (height >= 500px)');

/** Any game's board, live or replayed. A game supplies its content and its controls. */
export abstract class PlayElement<Input extends object, View> extends LightElement {
  @property({ attribute: false }) context!: PlayContext;

  protected readonly held = new HeldControls();
  protected abstract readonly controls: Control[];
  /** The scene on the screen, with the player's own inputs already in it. */
  protected scene: Scene<View> | undefined;

  private movedAtMs = 0;
  private readonly speaker = new Speaker(this);
  private hasCountedDown = false;
  private focusTarget: string | undefined;

  constructor() {
    super();
    const input = { held: this.held, controls: this.allControls.bind(this) };
    new Keyboard(this, { ...input, isPlaying: () => this.scene?.state === 'running' });
    new Gamepads(this, input);
    new PadShield(this);
    // What a click did to its button shows at once, before the second click of a double one.
    this.addEventListener('click', () => this.requestUpdate());
    new FrameLoop(this, (nowMs) => {
      // A replay moves only when its viewer hands in another context.
      if (!this.context.live) return;
      this.held.repeatUntil(nowMs);
      const isStill = this.scene?.state === 'paused' || this.scene?.state === 'over';
      if (!isStill) this.movedAtMs = nowMs;
      if (nowMs < this.movedAtMs + SETTLE_MS) this.requestUpdate();
    });
  }

  /** What is on the screen, and for which seat. A canvas cannot be read, so tests read this. */
  get shown(): Readonly<Scene<View> & { seat: number | null }> | undefined {
    return this.scene && { ...this.scene, seat: this.seat };
  }

  protected abstract content(scene: Scene<View>): GameContent;

  /** What to show before there is a match, for a game whose lobby is its own board. */
  protected idleScene?(): Scene<View>;
  protected swipe?(direction: Direction): void;

  /** The player's own seat, or in a replay the one that is followed. */
  protected get seat(): number | null {
    const { live, source } = this.context;
    return live ? live.seat() : (source.match?.seat ?? null);
  }

  /** What points out that seat on a board. */
  protected get seatLabel(): string {
    return this.context.live || this.seat === null ? msg('You') : this.players[this.seat].name;
  }

  protected get players(): readonly Player[] {
    return this.context.source.match?.players ?? [];
  }

  protected get badges(): Badge[] {
    return badgesIn(this.context.source);
  }

  /** A whole room reads the page, and none of its readers plays on it. */
  protected get isBig(): boolean {
    return this.context.isBigScreen === true && this.hasCompany && ROOM_FOR_BIG.matches;
  }

  protected get hasCompany(): boolean {
    return hasCompany(this.context.source);
  }

  /** Nobody else would mind a fresh start: the player is alone, or races a ghost. */
  protected get mayStartOver(): boolean {
    const people = this.players.filter(({ ghost }) => !ghost);
    const room = this.context.live?.room;
    return room?.can.includes('restart') === true && !room.cup && people.length <= 1;
  }

  /** The tick at which the rules' own clock runs out, or the round's limit if that is sooner. */
  protected lastTick(endTick: number): number {
    return Math.min(endTick, this.context.live?.connection.status?.closingTick ?? Infinity);
  }

  /**
   * For what stands round the board. In a crowd that would change on most frames, which nobody can
   * read and which is slow to lay out, so there it is all drawn together, once a second.
   */
  protected onBeat(draw: () => unknown): unknown {
    const beat =
      this.isCrowdPlaying && this.scene ? Math.floor(this.scene.tick / TICKS_PER_SECOND) : {};
    return guard([beat, this.context, getLocale()], draw);
  }

  protected play(input: Input): void {
    if (this.context.live?.connection.play(input)) this.lookAtMatch();
  }

  protected togglePause(): void {
    this.context.live?.togglePause(this.scene);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('context')) this.movedAtMs = performance.now();
    this.lookAtMatch();
  }

  override render(): TemplateResult | undefined {
    const { scene } = this;
    if (!scene) return undefined;
    const content = this.content(scene);
    const readouts = this.onBeat(() => content.readouts);
    const page = this.context.pageContent(scene, { ...content, readouts });
    if (this.context.live) this.sound(scene, content);
    const boardRoom = content.board ? (content.showsLittle ? 'small-board' : '') : 'no-board';
    const size = this.isBig ? `big ${boardRoom}` : '';
    return html`<main
      class="stage ${page.state} ${this.hasCompany ? 'company' : 'alone'} ${size} ${this.isCrowdPlaying ? 'crowd-playing' : ''}"
      .style=${`--aspect: ${content.aspect}`}
      @mousedown=${keepKeysInGame}
      @pointerdown=${this.startSwipe}
    >
      <div class="stage-aside">
        ${this.hasCompany ? (content.rivals ?? this.onBeat(() => content.standings?.())) : nothing}
        ${page.aside}
        <div class="stage-extra">${content.extra}</div>
        ${page.chat}
      </div>
      <div class="stage-board">${content.board} ${page.overlay}</div>
      <div class="stage-panel">
        <div class="stage-hud" ?hidden=${page.hidesStats}>
          ${this.onBeat(() => statList('hud', content.stats))} ${page.stopButton}
        </div>
        ${page.panel}
      </div>
      <p class="unseen narration" role="status">${this.context.live && content.narration}</p>
    </main>`;
  }

  protected override updated(): void {
    const target = this.wantedFocus();
    // The board's own element is drawn after this one.
    if (target && target !== this.focusTarget) requestAnimationFrame(() => this.offerFocus(target));
    this.focusTarget = target;
  }

  private get isCrowdPlaying(): boolean {
    const isPlaying = this.context.live !== undefined && this.scene?.state === 'running';
    return isPlaying && this.players.length >= CROWD_SEATS;
  }

  /** A screen reader gives a board the arrow keys, and reads out a result, when it has the focus. */
  private wantedFocus(): string | undefined {
    const { live } = this.context;
    if (live?.connection.result) return '.result .headline';
    return live && this.scene?.state === 'running' ? '.stage-board [tabindex="0"]' : undefined;
  }

  /** It stays where the player has put it, as in the chat. */
  private offerFocus(selector: string): void {
    if (!document.activeElement?.matches('body, .page-start, .stage-board *')) return;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  private allControls(): Control[] {
    const { live } = this.context;
    if (!live) return [];
    return [
      ...this.controls,
      { keys: ['Escape', ...live.bindings.keysOf('pause')], act: () => this.togglePause() },
      { keys: ['Enter', 'NumpadEnter'], act: () => this.pressEnter() },
    ];
  }

  private sound({ state, beats }: Scene, { sounds }: GameContent): void {
    const go = Number(this.hasCountedDown && state === 'running');
    this.hasCountedDown = state === 'countdown';
    this.speaker.follow({ ...sounds, beat: beats && 4 - beats, go });
  }

  /** A game's element is shown only for that game's matches, so the view is its own. */
  private lookAtMatch(): void {
    this.scene = (this.context.source.scene() as Scene<View> | undefined) ?? this.idleScene?.();
  }

  private pressEnter(): void {
    const { live } = this.context;
    if (live?.connection.result && this.mayStartOver) live.playAgain();
    else this.querySelector<HTMLElement>('gh-chat input')?.focus();
  }

  private startSwipe(event: PointerEvent): void {
    const { target } = event;
    const isOnSurface = target instanceof Element && target.closest('.stage-board, .stage-pad');
    if (isOnSurface && this.swipe) followSwipe(event, this.swipe.bind(this));
  }
}
