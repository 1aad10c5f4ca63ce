import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Field } from '../../../shared/games/snake/field.ts';
import type { SnakeInput } from '../../../shared/games/snake/schemas.ts';
import type { Direction } from '../../../shared/grid.ts';
import type { Surface } from '../../board/board-canvas.ts';
import { PlayElement } from '../../board/play-element.ts';
import { steering } from '../../input/steering.ts';
import { isMotionReduced } from '../../motion.ts';
import type { Scene } from '../../net/match-source.ts';
import type { Tallies } from '../../sound/sounds.ts';
import { isWallNear } from './announcements.ts';
import { bindings } from './commands.ts';
import { paintField, type Look } from './paint.ts';
import { Slides } from './slides.ts';

/** What every snake mode has: steering, and the board. */
export abstract class SteeredSnake extends PlayElement<SnakeInput, Field> {
  protected readonly arrows = steering(bindings, (turn) => this.play({ turn }));
  private readonly slides = new Slides();

  protected override swipe(turn: Direction): void {
    this.play({ turn });
  }

  protected soundsOf({ view, tick }: Scene<Field>): Tallies {
    const own = this.seat === null ? undefined : view.snakes.at(this.seat);
    return {
      gain: own?.score,
      win: own?.wins,
      loss: own?.crash ? 1 : 0,
      warning: Number(isWallNear(view, tick)),
    };
  }

  protected renderField(
    { view, tick, state }: Scene<Field>,
    look: Pick<Look, 'badges' | 'named' | 'ownLabel'> = {},
  ): TemplateResult {
    const ownSeat = this.seat;
    const isUpToDate = (seat: number): boolean => seat === ownSeat || !this.context.live;
    const sliding = isMotionReduced()
      ? view.snakes.map(() => 1)
      : this.slides.progress(view, isUpToDate, tick, performance.now());
    const progress = state === 'over' ? sliding.fill(1) : sliding;
    const warnsOfWall = isWallNear(view, tick);
    return html`<gh-board-canvas
      .columns=${view.width}
      .rows=${view.height}
      .label=${msg('The snake’s board')}
      .paint=${(surface: Surface) => paintField(surface, view, { ...look, progress, ownSeat, warnsOfWall })}
    ></gh-board-canvas>`;
  }
}
