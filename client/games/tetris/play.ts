import './play.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Action } from '../../../shared/games/tetris/board.ts';
import type { TetrisInput, TetrisView } from '../../../shared/games/tetris/game.ts';
import { BOXES, type Kind } from '../../../shared/games/tetris/piece.ts';
import { HEIGHT, WIDTH } from '../../../shared/games/tetris/stack.ts';
import type { Surface } from '../../components/board-canvas.ts';
import { cells, icon, type IconName } from '../../components/icons.ts';
import { padButton } from '../../components/pad.ts';
import { PlayElement, type Parts } from '../../components/play-element.ts';
import type { Control } from '../../input/held-controls.ts';
import { formatNumber } from '../../locales/format.ts';
import type { Scene } from '../../net/room-connection.ts';
import { PIECE_COLOURS } from './colours.ts';
import { paintBoard } from './paint.ts';

const SHIFTING = { repeat: { delayMs: 167, everyMs: 33 }, axis: 'sideways' };
const DROPPING = { repeat: { delayMs: 120, everyMs: 40 } };

function preview(kind: Kind | undefined): TemplateResult | undefined {
  if (!kind) return undefined;
  const rows = BOXES[kind].filter((row) => row.includes('#'));
  const viewBox = `0 ${rows.length / 2 - 1} 4 2`;
  return html`<svg class="next-piece" viewBox=${viewBox} role="img" aria-label=${kind}>
    ${cells(rows, { '#': PIECE_COLOURS[kind] }, 0.08)}
  </svg>`;
}

@customElement('gh-tetris-play')
export class TetrisPlay extends PlayElement<TetrisInput, TetrisView> {
  private readonly moves = {
    left: this.control('left', ['ArrowLeft'], SHIFTING),
    right: this.control('right', ['ArrowRight'], SHIFTING),
    softDrop: this.control('softDrop', ['ArrowDown'], DROPPING),
    hardDrop: this.control('hardDrop', ['Space']),
    cw: this.control('cw', ['ArrowUp', 'KeyX']),
    ccw: this.control('ccw', ['KeyZ']),
  };
  protected readonly controls = Object.values(this.moves);

  protected parts({ view, state }: Scene<TetrisView>): Parts {
    const [board] = view.boards;
    const next = state === 'paused' || state === 'over' ? undefined : board.queue.at(0);
    return {
      aspect: WIDTH / HEIGHT,
      board: html`<gh-board-canvas
        .columns=${WIDTH}
        .rows=${HEIGHT}
        .label=${msg('The tetris field')}
        .paint=${(surface: Surface) => paintBoard(surface, board, state === 'over')}
      ></gh-board-canvas>`,
      stats: [
        { label: msg('Score'), value: formatNumber(board.score) },
        { label: msg('Lines'), value: board.lines },
        { label: msg('Level'), value: board.level },
        { label: msg('Next'), value: html`<div class="next-box">${preview(next)}</div>` },
      ],
      pad: this.renderPad(),
      remark: msg(str`Pieces placed: ${board.placed}`),
    };
  }

  private control(action: Action, keys: string[], handling?: Partial<Control>): Control {
    const act = (): void => {
      this.play({ action });
    };
    return { keys, act, ...handling };
  }

  private renderPad(): TemplateResult {
    const { moves, held } = this;
    const button = (control: Control, name: IconName, label: string): TemplateResult =>
      padButton(held, control, { label, face: icon(name) });
    const wide = (control: Control, name: IconName, label: string, look = ''): TemplateResult =>
      padButton(held, control, { label, face: [icon(name), label], class: `wide ${look}` });
    return html`<div class="tetris-pad">
      ${button(moves.left, 'left', msg('Left'))} ${button(moves.right, 'right', msg('Right'))}
      ${button(moves.ccw, 'anticlockwise', msg('Turn left'))}
      ${button(moves.cw, 'clockwise', msg('Turn right'))}
      ${wide(moves.softDrop, 'down', msg('Soft drop'))}
      ${wide(moves.hardDrop, 'drop', msg('Hard drop'), 'primary')}
    </div>`;
  }
}
