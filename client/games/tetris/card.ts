import { msg, str } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../../shared/range.ts';
import { cells } from '../../ui/icons.ts';
import type { GameCard } from '../card.ts';
import { waitForAllField, type OptionField } from '../options.ts';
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

function garbageFields(): OptionField[] {
  const messiness = [
    { value: undefined, label: msg('Clean') },
    { value: 30, label: msg('Some mess') },
    { value: 100, label: msg('Messy') },
  ];
  const multipliers = [0.5, undefined, 1.5, 2, 3].map((value) => ({
    value,
    label: `×${value ?? 1}`,
  }));
  const nobody = [{ value: undefined, label: msg('Nobody') }];
  return [
    { name: 'messiness', label: msg('Garbage'), choices: messiness },
    { name: 'multiplier', label: msg('Attacks'), choices: multipliers },
    { name: 'handicap', label: msg('Half attacks for'), choices: nobody, namesPlayer: true },
  ].map((field) => ({ ...field, needsCompany: true, isAdvanced: true }));
}

function fields(mode: string): OptionField[] {
  const levelChoice = (value: number): { value: number; label: string } => ({
    value,
    label: msg(str`Level ${value}`),
  });
  const levels = [1, 5, 10, 15].map(levelChoice);
  const rounds = [1, 2, 3, 5].map((value) => ({ value, label: msg(str`First to ${value}`) }));
  const lines = [10, 18, 100].map((value) => ({ value, label: msg(str`${value} lines`) }));
  const byMode: Partial<Record<string, OptionField[]>> = {
    marathon: [{ name: 'startLevel', label: msg('Start at'), choices: levels }],
    sprint: [waitForAllField()],
    ultra: [
      {
        name: 'startLevel',
        label: msg('Speed'),
        choices: range(9).map((at) => levelChoice(at + 1)),
        isFixed: true,
      },
    ],
    versus: [{ name: 'rounds', label: msg('Rounds'), choices: rounds }, ...garbageFields()],
    dig: [{ name: 'lines', label: msg('Garbage'), choices: lines, usual: 18 }, waitForAllField()],
  };
  return byMode[mode] ?? [];
}

export const tetrisCard: GameCard = {
  id: 'tetris',
  colours: { light: '#633fc0', dark: '#bfa6ff' },
  icon: svg`<g transform="translate(0 0.5)">${cells(['###', '.#.'], { '#': 'currentColor' })}</g>`,
  title: () => msg('Tetris'),
  modes: () => [
    { id: 'classic', label: msg('Classic'), alone: true },
    { id: 'marathon', label: msg('Marathon'), alone: true, leadsAlone: true },
    { id: 'versus', label: msg('Versus'), together: true, quick: true },
    { id: 'sprint', label: msg('Sprint'), alone: true, together: true },
    { id: 'ultra', label: msg('Ultra'), alone: true, together: true },
    { id: 'dig', label: msg('Dig'), alone: true, together: true },
  ],
  modeTitle: (mode) =>
    ({
      marathon: msg('Tetris marathon'),
      sprint: msg('Tetris sprint'),
      ultra: msg('Tetris ultra'),
      versus: msg('Tetris versus'),
      dig: msg('Tetris dig'),
    })[mode] ?? msg('Tetris classic'),
  newMatchLabel: () => msg('New game'),
  art,
  fields,
  pages: () => [
    { path: 'practice', title: msg('Tetris practice'), load: () => import('./practice/page.ts') },
  ],
  load: () => import('./module.ts'),
};
