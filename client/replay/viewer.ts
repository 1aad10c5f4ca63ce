import './actions.ts';
import './viewer.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { challengeName, playBar } from '../board/play-bar.ts';
import type { PlayContext } from '../board/play-context.ts';
import { accentOf, gameIcon } from '../games/card.ts';
import { describeOptions } from '../games/options.ts';
import { keepKeysInGame } from '../input/focus.ts';
import { HeldControls } from '../input/held-controls.ts';
import { keyList } from '../input/key-list.ts';
import { Keyboard } from '../input/keyboard.ts';
import { formatDate } from '../locales/format.ts';
import { getLocale } from '../locales/locale.ts';
import type { Cast } from '../net/room-people.ts';
import { setTitle } from '../router.ts';
import { FrameLoop } from '../ui/frame-loop.ts';
import { LightElement } from '../ui/light-element.ts';
import { finalStandings } from './final-standings.ts';
import { cue } from './moment.ts';
import type { OpenReplay } from './open.ts';
import { Playback } from './playback.ts';
import { transport, transportControls, transportKeys } from './transport.ts';

/** A hidden tab gets no frames, and must not skip ahead by the time that it was away. */
const MAX_FRAME_MS = 250;

/** Plays one replay on its game's own board. It fires `close` when the viewer has had enough. */
@customElement('gh-replay-viewer')
export class ReplayViewer extends LightElement {
  @property({ attribute: false }) opened!: OpenReplay;
  /** Where to begin, and whom to follow. */
  @property({ attribute: false }) query = new URLSearchParams();
  /** The server holds it, so it can be linked to, downloaded and raced. */
  @property({ type: Boolean }) isStored = false;

  @property({ type: Boolean }) isBigScreen = false;
  @property({ attribute: false }) cast: Cast | undefined;

  private playback!: Playback;
  private readonly held = new HeldControls();
  private frameAtMs = Infinity;
  private drawnState = '';

  constructor() {
    super();
    this.addEventListener('mousedown', keepKeysInGame);
    new Keyboard(this, {
      held: this.held,
      controls: () => transportControls(this.playback),
      isPlaying: () => false,
    });
    new FrameLoop(this, this.passFrame.bind(this));
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.playback = new Playback(this.opened.seekable, this.cast);
    cue(this.playback, this.query);
  }

  override render(): TemplateResult {
    const { card, module, seekable } = this.opened;
    setTitle(`${card.modeTitle(seekable.replay.mode)} · ${msg('Replay')}`);
    return html`<div class="replay accented-by-game" .style=${accentOf(card)}>
      ${guard([getLocale()], () => this.renderBar())} ${module.play(this.context())}
      ${transport(this.playback)}
    </div>`;
  }

  /** The controls only change the playback. Whatever they did is drawn here, on the next frame. */
  private passFrame(nowMs: number): void {
    const { playback } = this;
    this.held.repeatUntil(nowMs);
    playback.pass(Math.min(Math.max(0, nowMs - this.frameAtMs), MAX_FRAME_MS));
    this.frameAtMs = nowMs;
    const state = [playback.tick, playback.seat, playback.speed, playback.isPlaying].join();
    if (state !== this.drawnState) this.requestUpdate();
    this.drawnState = state;
  }

  private context(): PlayContext {
    const { playback, opened } = this;
    return {
      source: playback,
      isBigScreen: this.isBigScreen,
      rules: opened.seekable.match.rules,
      finalStandings: playback.isAtEnd ? opened.seekable.replay.standings : undefined,
      follow: (seat) => (playback.seat = seat),
      pageContent: (_, { readouts, study }) => ({
        state: 'replayed',
        panel: html`<div class="stage-actions">
            ${readouts} ${this.isBigScreen ? nothing : study?.()}
          </div>
          ${guard([playback.seat, getLocale()], () => this.renderPanel())}`,
      }),
    };
  }

  private renderBar(): TemplateResult {
    const { card, seekable } = this.opened;
    const { mode, daily, practice, ghost, challenge: run, startedAt } = seekable.replay;
    const challenge = ghost ? 'ghost' : run ? 'seed' : daily ? 'daily' : null;
    return playBar({
      gameIcon: gameIcon(card),
      title: card.modeTitle(mode),
      tags: [msg('Replay'), challengeName(challenge, practice)],
      details: [describeOptions(card, mode, { ...seekable.match.options }), formatDate(startedAt)],
      exit: { label: msg('Close'), act: () => this.dispatchEvent(new Event('close')) },
    });
  }

  private renderPanel(): TemplateResult {
    const { playback } = this;
    const { standings } = playback.seekable.replay;
    return html`${finalStandings(playback)}
      ${
        this.isStored
          ? html`<gh-replay-actions
              class="stack"
              .playback=${playback}
              .followed=${standings.find(({ seat }) => seat === playback.seat)}
            ></gh-replay-actions>`
          : nothing
      }
      <div class="stage-keys">${keyList(transportKeys(standings.length > 1))}</div>`;
  }
}
