import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Field } from '../../../shared/games/snake/field.ts';
import type { SnakeInput } from '../../../shared/games/snake/game.ts';
import type { Direction } from '../../../shared/grid.ts';
import type { Surface } from '../../components/board-canvas.ts';
import { PlayElement } from '../../components/play-element.ts';
import { steering } from '../../input/steering.ts';
import type { Scene } from '../../net/match-source.ts';
import { isWallNear } from './news.ts';
import { paintField, type Look } from './paint.ts';
import { Slides } from './slides.ts';

/** What every snake mode has: steering, and the board. */
export abstract class SteeredSnake extends PlayElement<SnakeInput, Field> {
  protected readonly arrows = steering((turn) => this.play({ turn }));
  private readonly slides = new Slides();

  protected override swipe(turn: Direction): void {
    this.play({ turn });
  }

  protected renderField(
    { view, tick, state }: Scene<Field>,
    look: Pick<Look, 'bySeat' | 'ownLabel'>,
  ): TemplateResult {
    const ownSeat = this.seat;
    const isUpToDate = (seat: number): boolean => seat === ownSeat || !this.stage.live;
    const sliding = this.slides.progress(view, isUpToDate, tick, performance.now());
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
