import { msg } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import { cells } from '../../components/icons.ts';
import type { GameCard } from '../card.ts';
import { PIECE_COLOURS } from './colours.ts';

const STACK = [
  'JLLOO.......',
  'JLLOOZZ....I',
  'JJLLZZSS.T.I',
  'JJLLJSS.TT.I',
  'JOOZJJJ.LT.I',
  'JOOZZTTTLLL.',
];

function art(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 12 12" aria-hidden="true">
    <pattern id="well" width="1" height="1" patternUnits="userSpaceOnUse">
      <path d="M1 0V1H0" fill="none" stroke="#2f2c24" stroke-width="0.06" />
    </pattern>
    <rect width="12" height="12" fill="url(#well)" />
    <g transform="translate(0 6)">${cells(STACK, PIECE_COLOURS, 0.08)}</g>
    <g transform="translate(7 1)">
      <g class="falling">${cells(['S.', 'SS', '.S'], PIECE_COLOURS, 0.08)}</g>
    </g>
  </svg>`;
}

export const tetrisCard: GameCard = {
  id: 'tetris',
  colours: { light: '#633fc0', dark: '#bfa6ff' },
  icon: svg`<g transform="translate(0 0.5)">${cells(['###', '.#.'], { '#': 'currentColor' })}</g>`,
  title: () => msg('Tetris'),
  modes: () => [{ id: 'classic', label: msg('Classic'), alone: true }],
  modeTitle: () => msg('Tetris classic'),
  newMatchLabel: () => msg('New game'),
  art,
  fields: () => [],
  load: () => import('./module.ts'),
};
