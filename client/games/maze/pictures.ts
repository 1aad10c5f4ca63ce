import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { BADGE_INK, badgeNumbered } from '../../ui/badges.ts';
import { cells } from '../../ui/icons.ts';
import { WALLS, WAY } from './card.ts';
import { DAYLIGHT } from './paint/walls.ts';
import { COLOURS, FLAG, GEM, KEY } from './shapes.ts';

// The lobby's picture of each mode, on a maze twelve cells across.

type Drawing = SVGTemplateResult;

function racer(seat: number, x: number, y: number): Drawing {
  const { colour, shape } = badgeNumbered(seat);
  return svg`<g transform="translate(${x} ${y}) scale(0.4)">
    <rect x="-0.7" y="-0.7" width="4.4" height="4.4" rx="0.8" fill=${colour} />
    ${cells(shape, { '#': BADGE_INK })}
  </g>`;
}

function shape(path: string, colour: string, x: number, y: number, size: number): Drawing {
  return svg`<path transform="translate(${x} ${y}) scale(${size / 24})" d=${path} fill=${colour}
    fill-rule="evenodd" stroke=${BADGE_INK} stroke-width="3" paint-order="stroke" />`;
}

function flag(x: number, y: number, size: number): Drawing {
  return svg`<rect x=${x} y=${y} width=${size} height=${size} rx="0.3" fill=${COLOURS.goal} />
    <path transform="translate(${x} ${y}) scale(${size / 24})" d=${FLAG} fill=${BADGE_INK} />`;
}

function dots(path: string, colour: string, width: number, gap: number): Drawing {
  return svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width}
    stroke-linecap="round" stroke-dasharray="0 ${gap}" />`;
}

const key = (x: number, y: number): Drawing => shape(KEY, COLOURS.gold, x, y, 2.6);

const SCENES: Partial<Record<string, () => Drawing[]>> = {
  centre: () => [
    flag(4.4, 4.4, 3.2),
    racer(1, 0.3, 0.3),
    racer(0, 10.5, 0.3),
    racer(4, 0.3, 10.5),
    racer(2, 10.5, 10.5),
  ],
  keys: () => [
    racer(1, 0.3, 0.3),
    key(7, 0.5),
    key(1, 3.5),
    key(8.6, 5.5),
    key(2.5, 8.6),
    flag(10.2, 10.2, 1.8),
  ],
  treasure: () => [
    dots('M3.5 .5h3M.5 5.5v3M10.5 2.5v3M4.5 10.5v1h2M9.5 10.5h2', COLOURS.gold, 0.75, 0.99),
    shape(GEM, COLOURS.gem, 4.7, 4.6, 2.6),
    racer(1, 1.9, 1.9),
    racer(0, 8.9, 7.9),
  ],
  race: () => [
    dots(WAY.slice(0, WAY.indexOf('h1v1h1v1h2')), badgeNumbered(1).colour, 0.36, 0.5),
    racer(1, 4.9, 5.9),
    flag(10.2, 10.2, 1.8),
  ],
};

export function pictureOf(mode: string): TemplateResult {
  return html`<svg viewBox="-0.3 -0.3 12.6 12.6" aria-hidden="true">
    <rect x="-0.3" y="-0.3" width="12.6" height="12.6" rx="0.5" fill=${DAYLIGHT.floor} />
    <path
      d="M0 0H12V12H0z${WALLS}"
      fill="none"
      stroke="#6e654f"
      stroke-width="0.24"
      stroke-linecap="square"
    />
    ${SCENES[mode]?.()}
  </svg>`;
}
