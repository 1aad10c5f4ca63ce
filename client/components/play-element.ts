import './board-canvas.ts';
import './stage.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Direction } from '../../shared/grid.ts';
import { HeldControls, type Control } from '../input/held-controls.ts';
import { Keyboard } from '../input/keyboard.ts';
import { followSwipe } from '../input/swipe.ts';
import type { Scene } from '../net/room-connection.ts';
import { curtain, giveUp } from './curtain.ts';
import { FrameLoop } from './frame-loop.ts';
import { hud, type Stat } from './hud.ts';
import { icon, type IconName } from './icons.ts';
import { keyList } from './key-list.ts';
import { LightElement } from './light-element.ts';
import { resultPanel } from './result.ts';
import type { RoomContext } from './room-context.ts';
import { nextGame, raceNews, spectatorPanel, stageChat } from './stage-parts.ts';

/** A board that stands still is drawn only this often, to spare the battery. */
const STILL_FRAME_MS = 250;

/** What a game puts on the stage. The stage arranges it for the screen that it is on. */
export interface Parts {
  board: TemplateResult;
  /** The board's width over its height. */
  aspect: number;
  stats: Stat[];
  /** Buttons for a seated player while the match is on. */
  actions?: unknown;
  pad: TemplateResult;
  /** The pad is wanted with a mouse too, and not only on a touch screen. */
  keepsPad?: boolean;
  /** Beside the board when there is company. */
  standings?: TemplateResult;
  /** Beside the board when there is room for it. */
  extra?: TemplateResult;
  /** A word on how the viewer's match has ended. */
  remark?: string;
}

/** The stage on which any game is played. A game supplies its parts and its controls. */
export abstract class PlayElement<Input extends object, View> extends LightElement {
  @property({ attribute: false }) context!: RoomContext;

  protected readonly held = new HeldControls();
  protected abstract readonly controls: Control[];
  /** The scene on the screen, with the player's own inputs already in it. */
  protected scene: Scene<View> | undefined;

  private drawnAtMs = 0;
  private readonly stageControls: Control[] = [
    { keys: ['KeyP', 'Escape'], act: this.togglePause.bind(this) },
    { keys: ['Enter', 'NumpadEnter'], act: this.pressEnter.bind(this) },
  ];

  constructor() {
    super();
    new Keyboard(this, {
      held: this.held,
      controls: () => [...this.controls, ...this.stageControls],
      isPlaying: () => this.scene?.state === 'running',
    });
    new FrameLoop(this, (nowMs) => {
      this.held.repeatUntil(nowMs);
      const isStill = this.scene?.state === 'paused' || this.scene?.state === 'over';
      if (isStill && nowMs < this.drawnAtMs + STILL_FRAME_MS) return;
      this.drawnAtMs = nowMs;
      this.requestUpdate();
    });
  }

  protected abstract parts(scene: Scene<View>): Parts;

  /** What to show before there is a match, for a game whose lobby is its own board. */
  protected idleScene?(): Scene<View>;
  protected swipe?(direction: Direction): void;

  protected get seat(): number | null {
    const { connection, room } = this.context;
    return connection.replica ? connection.replica.match.seat : room.you;
  }

  protected get hasCompany(): boolean {
    const players = this.context.connection.replica?.match.players ?? [];
    return players.length > 1 || players.some((player) => player.strength);
  }

  protected play(input: Input): void {
    if (this.context.connection.play(input)) this.lookAtMatch();
  }

  protected togglePause(): void {
    const { connection } = this.context;
    const mayResume = this.scene?.state === 'paused' && this.seat === 0 && !this.hasCompany;
    if (mayResume) connection.send({ type: 'resume' });
    else connection.pause();
  }

  protected override willUpdate(): void {
    this.lookAtMatch();
  }

  override render(): TemplateResult | undefined {
    const { context, scene } = this;
    if (!scene) return undefined;
    const { result } = context.connection;
    const parts = this.parts(scene);
    const state = result ? 'finished' : context.room.phase === 'lobby' ? 'idle' : scene.state;
    const isPlaying = this.seat !== null && !result;
    return html`<main
      class="stage ${state} ${this.hasCompany ? 'company' : 'alone'}"
      .style=${`--aspect: ${parts.aspect}`}
      @mousedown=${keepKeysInGame}
    >
      <div class="stage-aside">
        ${this.hasCompany ? parts.standings : nothing} ${nextGame(context)}
        <div class="stage-extra">${parts.extra}</div>
        ${stageChat(context)}
      </div>
      <div class="stage-board" @pointerdown=${this.startSwipe}>
        ${parts.board} ${state === 'idle' ? nothing : curtain(context, scene)}
      </div>
      <div class="stage-panel">
        <div
          class="stage-hud"
          ?hidden=${result && (this.hasCompany || context.game.scoring === 'time')}
        >
          ${hud(parts.stats)} ${this.renderStopButton(state, parts)}
        </div>
        ${result && resultPanel(context, result, parts.remark)}
        ${!result && this.hasCompany ? raceNews(context, scene.tick, parts.remark) : nothing}
        ${!result && this.seat === null ? spectatorPanel(context) : nothing}
        ${
          isPlaying
            ? html`<div class="stage-actions">${parts.actions}</div>
                <div
                  class="stage-pad ${parts.keepsPad ? 'kept' : ''}"
                  @pointerdown=${this.startSwipe}
                >
                  ${parts.pad}
                </div>
                <div class="stage-keys">
                  ${keyList(context.module.keys(this.hasCompany, context.game.mode))}
                </div>`
            : nothing
        }
      </div>
    </main>`;
  }

  /** The room page shows a game's element only for that game's matches, so the view is its own. */
  private lookAtMatch(): void {
    this.scene = (this.context.connection.scene() as Scene<View> | undefined) ?? this.idleScene?.();
  }

  /** Alone, a player can pause. With company, the only way to stop is to give up. */
  private renderStopButton(state: string, { remark }: Parts): TemplateResult | undefined {
    if (this.seat === null || state === 'finished' || state === 'idle') return undefined;
    const button = (name: IconName, label: string, act: () => unknown): TemplateResult =>
      html`<button class="button square" aria-label=${label} title=${label} @click=${act}>
        ${icon(name)}
      </button>`;
    if (this.hasCompany)
      return remark ? undefined : button('flag', msg('Give up'), () => giveUp(this.context));
    if (state === 'paused') return button('play', msg('Go on'), this.togglePause);
    return button('pause', msg('Pause'), this.togglePause);
  }

  private pressEnter(): void {
    const { connection, isHost, playAgain } = this.context;
    if (connection.result && isHost && !this.hasCompany) playAgain();
    else this.querySelector<HTMLElement>('gh-chat input')?.focus();
  }

  private startSwipe(event: PointerEvent): void {
    if (this.swipe) followSwipe(event, this.swipe.bind(this));
  }
}

/** A clicked button does not take the focus, or the next Space or Enter would press it again. */
function keepKeysInGame(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest('button')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
