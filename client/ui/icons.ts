import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

const PATHS = {
  up: 'M6 15l6-6 6 6',
  right: 'M9 6l6 6-6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  play: 'M8 6v12l10-6zM10 9v6l5-3z',
  pause: 'M9 6v12M15 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  theme: 'M5 5h14v14H5zM12 5v14M14 5v14M16 5v14M18 5v14',
  clockwise: 'M20 12a8 8 0 1 1-2.6-5.9L20 9M20 4v5h-5',
  anticlockwise: 'M4 12a8 8 0 1 0 2.6-5.9L4 9M4 4v5h5',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  drop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  bulb: 'M9 17v-2.8a6 6 0 1 1 6 0V17zM10 21h4',
  dots: 'M5 5h1v1H5zM11.5 5h1v1h-1zM18 5h1v1h-1zM5 11.5h1v1H5zM11.5 11.5h1v1h-1zM18 11.5h1v1h-1zM5 18h1v1H5zM11.5 18h1v1h-1zM18 18h1v1h-1z',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5',
  more: 'M5 11.5h1v1H5zM11.5 11.5h1v1h-1zM18 11.5h1v1h-1z',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.3 4M17 6h3v1a4 4 0 0 1-3.3 4M12 15v5M8 20h8',
  menu: 'M4 7h16M4 12h16M4 17h16',
  path: 'M4 4h4v4H4zM16 16h4v4h-4zM6 8v4h12v4',
  ghost: 'M5 21V11a7 7 0 0 1 14 0v10l-3.5-2.5L12 21l-3.5-2.5zM9.5 11v.5M14.5 11v.5',
  locked: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
  unlocked: 'M3 11h13v10H3zM13 11V7a4 4 0 0 1 8 0v2',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
};
export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

/** Draws each character that has a colour as a rounded cell, one unit across. */
export function cells(
  rows: readonly string[],
  colours: Partial<Record<string, string>>,
  gap = 0.12,
): SVGTemplateResult[] {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) => {
      const [fill, side] = [colours[mark], 1 - gap];
      if (!fill) return [];
      return svg`<rect x=${x + gap / 2} y=${y + gap / 2} width=${side} height=${side} rx="0.16" fill=${fill} />`;
    }),
  );
}
