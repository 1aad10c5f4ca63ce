import { msg, str } from '@lit/localize';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { BOARD_SIDES } from '../../../shared/games/snake/field.ts';
import type { GameCard } from '../card.ts';
import type { OptionField } from '../options.ts';

const BODY = 'M1.5 10.5H5.5V7.5H2.5V3.5H5.5V4.5H7.5V2.5H8.5';
const RIVAL = 'M8.5 10.5H10.5V6.5';

function apple(x: number, y: number): SVGTemplateResult {
  return svg`<circle cx=${x} cy=${y} r="0.34" fill="#ff6b5e" />
    <path d="M${x} ${y - 0.38}l0.2 -0.16" stroke="#9ad66f" stroke-width="0.16" stroke-linecap="round" />`;
}

function body(path: string, colour: string, stripe: string): SVGTemplateResult {
  return svg`<g fill="none" stroke-width="0.76" stroke-linejoin="round">
    <path d=${path} stroke=${colour} stroke-linecap="round" />
    <path d=${path} stroke=${stripe} stroke-dasharray="1" stroke-dashoffset="1.5" />
  </g>`;
}

function eye(x: number, y: number): SVGTemplateResult {
  return svg`<circle cx=${x} cy=${y} r="0.16" fill="#fff" /><circle cx=${x} cy=${y} r="0.09" fill="#171612" />`;
}

function art(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 12 12" aria-hidden="true">
    <pattern id="chequer" width="2" height="2" patternUnits="userSpaceOnUse">
      <path d="M0 0h1v2h1V1H0z" fill="#1b1914" />
    </pattern>
    <rect width="12" height="12" fill="url(#chequer)" />
    ${apple(1.5, 1.5)} ${apple(10.5, 2.5)} ${body(BODY, '#9ad66f', '#82b35e')}
    ${body(RIVAL, '#daeee5', '#b4c5bd')} ${eye(8.55, 2.32)} ${eye(8.55, 2.68)} ${eye(10.32, 6.45)}
    ${eye(10.68, 6.45)}
  </svg>`;
}

function fields(mode: string): OptionField[] {
  const speeds = [
    { value: 'slow', label: msg('Slow') },
    { value: 'medium', label: msg('Medium', { id: 'medium-speed' }) },
    { value: 'brisk', label: msg('Brisk') },
    { value: 'fast', label: msg('Fast') },
  ];
  const speed = { name: 'speed', label: msg('Speed'), choices: speeds };
  if (mode === 'classic')
    return [
      { ...speed, choices: speeds.filter(({ value }) => value !== 'brisk'), usual: 'medium' },
    ];
  const length =
    mode === 'battle'
      ? {
          name: 'rounds',
          label: msg('Rounds'),
          choices: [1, 2, 3, 5].map((value) => ({ value, label: msg(str`First to ${value}`) })),
        }
      : {
          name: 'minutes',
          label: msg('Time'),
          choices: [1, 2, 3, 5, 10].map((value) => ({ value, label: msg(str`${value} min`) })),
        };
  const sizes = Object.entries(BOARD_SIDES).map(([value, side]) => ({
    value,
    // An arena grows for a crowd.
    label: mode === 'arena' ? `${side} × ${side}+` : `${side} × ${side}`,
  }));
  return [
    speed,
    { name: 'size', label: msg('Size'), choices: sizes },
    length,
    { name: 'wrap', label: msg('Edges wrap round') },
  ];
}

export const snakeCard: GameCard = {
  id: 'snake',
  colours: { light: '#2f6b1c', dark: '#9ad66f' },
  icon: svg`<path d="M2.6 0.4H0.4V1.5H2.6V2.6H0.4" fill="none" stroke="currentColor" stroke-width="0.76" stroke-linecap="round" stroke-linejoin="round" />`,
  title: () => msg('Snake'),
  modes: () => [
    { id: 'classic', label: msg('Classic'), alone: true },
    { id: 'battle', label: msg('Battle'), together: true, quick: true },
    { id: 'arena', label: msg('Arena'), together: true },
  ],
  modeTitle: (mode) =>
    ({ battle: msg('Snake battle'), arena: msg('Snake arena') })[mode] ?? msg('Snake classic'),
  newMatchLabel: () => msg('New game'),
  art,
  fields,
  load: () => import('./module.ts'),
};
