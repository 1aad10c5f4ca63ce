import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classicField, snakeClassic, type SnakeInput } from '../../../shared/games/snake/game.ts';
import { fillsBoard, type Field } from '../../../shared/games/snake/rules.ts';
import type { Direction } from '../../../shared/grid.ts';
import type { Surface } from '../../components/board-canvas.ts';
import { directionPad } from '../../components/pad.ts';
import { PlayElement, type Parts } from '../../components/play-element.ts';
import { steering } from '../../input/steering.ts';
import { formatNumber } from '../../locales/format.ts';
import type { Scene } from '../../net/room-connection.ts';
import { describeOptions } from '../card.ts';
import { paintField } from './paint.ts';

/** A press that moves less than this is a tap, and not a swipe. */
const TAP_PX = 10;

@customElement('gh-snake-play')
export class SnakePlay extends PlayElement<SnakeInput, Field> {
  private readonly arrows = steering((turn) => {
    this.play({ turn });
  });
  protected readonly controls = [
    ...this.arrows.values(),
    { keys: ['Space'], act: this.startOrPause.bind(this) },
  ];
  private pressedAt = { x: 0, y: 0 };

  protected override idleScene(): Scene<Field> {
    const view = classicField(snakeClassic.optionsSchema.parse(this.context.nextOptions));
    return { view, tick: 0, state: 'over', beats: 0 };
  }

  protected override swipe(turn: Direction): void {
    this.play({ turn });
  }

  protected parts(scene: Scene<Field>): Parts {
    const { view, tick, state } = scene;
    const { card, room, connection, nextOptions } = this.context;
    const [snake] = view.snakes;
    const isSliding = tick >= view.moveTicks && state !== 'over';
    const progress = isSliding ? (tick % view.moveTicks) / view.moveTicks : 1;
    const options = { ...(connection.replica?.match.options ?? nextOptions) };
    return {
      aspect: view.width / view.height,
      board: html`<gh-board-canvas
          .columns=${view.width}
          .rows=${view.height}
          .label=${msg('The snake’s board')}
          .paint=${(surface: Surface) => paintField(surface, view, progress)}
          @pointerdown=${({ x, y }: PointerEvent) => (this.pressedAt = { x, y })}
          @click=${this.tap}
        ></gh-board-canvas>
        ${this.renderInvitation()}`,
      stats: [
        { label: msg('Score'), value: formatNumber(snake.score) },
        { label: msg('Speed'), value: describeOptions(card, room.mode, options) },
        { label: msg('Status'), value: this.statusOf(scene) },
      ],
      pad: directionPad(this.held, this.arrows),
      remark: remarkOn(view),
    };
  }

  private renderInvitation(): TemplateResult | undefined {
    if (this.context.room.phase !== 'lobby' || !this.context.isHost) return undefined;
    return html`<button class="curtain" @click=${this.startOrPause}>
      <span class="plate">${msg('Press Space or tap to start')}</span>
    </button>`;
  }

  private statusOf({ state }: Scene): string {
    if (this.context.room.phase === 'lobby') return msg('Ready');
    if (state === 'over') return msg('Game over');
    return state === 'running' ? msg('Running') : msg('Paused');
  }

  private tap({ x, y }: MouseEvent): void {
    const isTap = Math.hypot(x - this.pressedAt.x, y - this.pressedAt.y) < TAP_PX;
    if (isTap && this.scene?.state === 'running') this.togglePause();
  }

  private startOrPause(): void {
    const { room, isHost, playAgain } = this.context;
    if (room.phase !== 'lobby' && room.phase !== 'finished') this.togglePause();
    else if (isHost) playAgain();
  }
}

function remarkOn(field: Field): string | undefined {
  const [snake] = field.snakes;
  if (fillsBoard(field, snake)) return msg('You filled the whole board. You win!');
  if (snake.alive || !snake.crash) return undefined;
  const [x, y] = snake.crash;
  const isOnBoard = x >= 0 && y >= 0 && x < field.width && y < field.height;
  return isOnBoard ? msg('The snake ran into itself.') : msg('The snake hit the wall.');
}
