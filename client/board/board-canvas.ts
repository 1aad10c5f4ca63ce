import './board-canvas.css';
import { customElement, property } from 'lit/decorators.js';
import { ReactiveElement, type PropertyValues } from 'lit';

/** Boards in play stay dark in both themes, so that pieces and trails keep their contrast. */
export const BOARD_COLOURS = {
  board: '#0f0e0b',
  tint: '#1b1914',
  edge: '#857e6d',
  wall: '#b3ab99',
  ink: '#f3ede0',
  danger: '#ff6b5e',
};

/** A canvas whose origin is the board's top left, and whose unit is one device pixel. */
export interface Surface {
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
  /** A cell's side, in whole device pixels. */
  cell: number;
  /** How many cells there is room for: all of them, unless the board is zoomed. */
  columns: number;
  rows: number;
  /** One CSS pixel, in whole device pixels. */
  pixel: number;
}

const BORDER_PX = 2;
/** The size of cells in a zoomed board. */
const ZOOMED_CELL_PX = 18;

/** Fits a board of whole-pixel cells into its own box, and paints it whenever anything changes. */
@customElement('gh-board-canvas')
export class BoardCanvas extends ReactiveElement {
  @property({ type: Number }) columns = 1;
  @property({ type: Number }) rows = 1;
  /** If its cells would be smaller than this, the board is zoomed and only a part of it shows. */
  @property({ type: Number }) minCellPx = 0;
  @property() label = '';
  /** It can have the focus, and a screen reader then leaves the arrow keys to the game. */
  @property({ type: Boolean }) takesKeys = false;
  @property({ attribute: false }) paint?: (surface: Surface) => void;

  private readonly canvas = document.createElement('canvas');
  private box = { width: 0, height: 0 };
  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.box = contentRect;
    this.draw();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.append(this.canvas);
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('label')) this.canvas.ariaLabel = this.label;
    if (changed.has('takesKeys')) {
      this.canvas.role = this.takesKeys ? 'application' : 'img';
      if (this.takesKeys) this.canvas.tabIndex = 0;
      else this.canvas.removeAttribute('tabindex');
    }
    this.draw();
  }

  private draw(): void {
    const { canvas } = this;
    const ratio = window.devicePixelRatio;
    const pixel = Math.max(1, Math.round(ratio));
    const border = BORDER_PX * pixel;
    const [roomAcross, roomDown] = [this.box.width, this.box.height].map(
      (length) => length * ratio - 2 * border,
    );
    const fitting = Math.floor(Math.min(roomAcross / this.columns, roomDown / this.rows));
    const cell = fitting < this.minCellPx * ratio ? Math.round(ZOOMED_CELL_PX * ratio) : fitting;
    const columns = Math.min(this.columns, Math.floor(roomAcross / cell));
    const rows = Math.min(this.rows, Math.floor(roomDown / cell));
    const context = canvas.getContext('2d');
    if (!context || cell < 1 || columns < 1 || rows < 1) return;

    const [width, height] = [cell * columns, cell * rows];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      const [across, down, borderWidth] = [width, height, border].map(
        (length) => `${length / ratio}px`,
      );
      Object.assign(canvas.style, { width: across, height: down, borderWidth });
    }
    context.fillStyle = BOARD_COLOURS.board;
    context.fillRect(0, 0, width, height);
    context.save();
    this.paint?.({ context, cell, columns, rows, pixel });
    context.restore();
  }
}
