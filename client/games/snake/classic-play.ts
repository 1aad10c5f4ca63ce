import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classicField, fillsBoard } from '../../../shared/games/snake/classic.ts';
import type { Field } from '../../../shared/games/snake/field.ts';
import { directionPad } from '../../board/pad.ts';
import type { GameContent } from '../../board/play-context.ts';
import { keyLabel } from '../../input/key-labels.ts';
import { formatNumber } from '../../locales/format.ts';
import type { Scene } from '../../net/match-source.ts';
import { describeOptions } from '../options.ts';
import { fateOf } from './announcements.ts';
import { snakeCard } from './card.ts';
import { bindings } from './commands.ts';
import { SteeredSnake } from './steered.ts';

@customElement('gh-snake-classic')
export class SnakeClassicPlay extends SteeredSnake {
  protected readonly controls = [
    ...this.arrows.values(),
    bindings.control('pause', this.startOrPause.bind(this)),
  ];

  protected override idleScene(): Scene<Field> {
    // A board that stands still looks the same at any speed.
    const view = classicField({ speed: 'slow' });
    return { view, tick: 0, state: 'over', beats: 0 };
  }

  protected content(scene: Scene<Field>): GameContent {
    const { view } = scene;
    const { rules, source, live } = this.context;
    const options = { ...(source.match ?? live?.room)?.options };
    return {
      aspect: view.width / view.height,
      board: html`${this.renderField(scene)} ${this.renderInvitation()}`,
      stats: [
        { label: msg('Score'), value: formatNumber(view.snakes[0].score) },
        { label: msg('Speed'), value: describeOptions(snakeCard, rules.mode, options) },
        live
          ? { label: msg('Status'), value: this.statusOf(scene) }
          : { label: msg('Length'), value: view.snakes[0].body.length },
      ],
      pad: directionPad(this.held, this.arrows),
      sounds: this.soundsOf(scene),
      headline: fillsBoard(view, view.snakes[0]) ? msg('Congratulations!') : undefined,
      remark: this.seat === null ? undefined : fateOf(view, 0, []),
    };
  }

  private renderInvitation(): TemplateResult | undefined {
    const { live } = this.context;
    if (live?.room.phase !== 'lobby' || !live.room.can.includes('restart')) return undefined;
    const key = bindings.keyboardKeysOf('pause').at(0);
    return html`<button class="curtain" @click=${this.startOrPause}>
      <span class="plate"
        >${key ? msg(str`Press ${keyLabel(key)} or tap to start`) : msg('Tap to start')}</span
      >
    </button>`;
  }

  private statusOf({ state }: Scene): string {
    if (this.context.live?.room.phase === 'lobby') return msg('Ready');
    if (state === 'over') return msg('Game over');
    return state === 'running' ? msg('Running') : msg('Paused');
  }

  private startOrPause(): void {
    if (!this.context.live) return;
    const { room, playAgain } = this.context.live;
    if (room.phase !== 'lobby' && room.phase !== 'finished') this.togglePause();
    else if (room.can.includes('restart')) playAgain();
  }
}
