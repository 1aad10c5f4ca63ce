import { msg, str } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import {
  ALGORITHMS,
  CENTRE_SIDE_CELLS,
  MAX_SIDE,
  MIN_SIDE,
  SIDE_CELLS,
  SIZES,
  TREASURE_SIDE_CELLS,
  usualLength,
  type Algorithm,
  type Size,
} from '../../../shared/games/maze/sizes.ts';
import { cells } from '../../ui/icons.ts';
import type { GameCard, ModeCard } from '../card.ts';
import { raceFields, type OptionField, type Options } from '../options.ts';

export const WALLS = `M0 1H1M5 1H7M8 1H12M1 2H5M7 2H11M0 3H7M9 3H10M1 4H3M5 4H6M7 4H8M0 5H2M4 5H5M6 5H7
  M8 5H9M10 5H11M1 6H2M3 6H4M6 6H7M8 6H9M10 6H11M2 7H3M5 7H6M7 7H8M9 7H10M1 8H2M4 8H5
  M6 8H7M8 8H9M10 8H11M1 9H2M3 9H4M5 9H6M7 9H10M2 10H3M4 10H5M8 10H12M2 11H3M6 11H7
  M8 11H9M1 6V8M1 9V11M2 0V2M2 5V6M2 8V9M2 10V11M3 1V2M3 4V10M4 0V1M4 4V5M4 7V8M4 9V10
  M4 11V12M5 1V2M5 4V7M5 8V9M5 10V12M6 2V4M6 5V6M6 7V8M6 9V11M7 1V2M7 4V5M7 6V7M7 8V11
  M8 2V4M8 5V6M8 7V8M8 10V11M9 3V5M9 6V7M10 3V4M10 5V6M10 7V9M10 11V12M11 2V5M11 6V7
  M11 8V9M11 10V11`;
export const WAY =
  'M.5 .5h1v1h-1v1h5v-1h1v1h1v1h-1v1h-1v2h1v1h1v1h2v-1h-1v-1h-1v-2h1v-2h2v2h-1v2h1v1h1v2h-4v2';

function art(): TemplateResult {
  return html`<svg class="art" viewBox="0 0 12 12" aria-hidden="true">
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d=${WALLS} stroke="#857e6d" stroke-width="0.09" />
      <path class="tracing" d=${WAY} pathLength="1" stroke="#f6bb54" stroke-width="0.24" />
    </g>
    <g transform="translate(11.1 11.1) scale(0.2)">
      ${cells(['#.#.', '.#.#', '#.#.', '.#.#'], { '#': '#f6bb54' }, 0)}
    </g>
  </svg>`;
}

function typicalLength(options: Options): string {
  const algorithm = ALGORITHMS.find((name) => name === options.algorithm);
  const size = SIZES.find((name) => name === options.size);
  if (!algorithm || !size || options.width !== undefined) return '';
  return msg(str`${Math.round(usualLength(algorithm, size)) - 1} steps`);
}

export function algorithmName(algorithm: Algorithm): string {
  const names = { dfs: msg('Depth-first'), prim: 'Prim', kruskal: 'Kruskal', wilson: 'Wilson' };
  return { ...names, tangled: msg('Tangled') }[algorithm];
}

function sizeField(sides: Record<Size, number>, note?: typeof typicalLength): OptionField {
  const choices = SIZES.map((value) => ({
    value,
    label: `${sides[value]} × ${sides[value]}`,
    note,
  }));
  return { name: 'size', label: msg('Size'), choices, usual: 'easy' };
}

function secondsChoices(...values: number[]): OptionField['choices'] {
  return values.map((value) => ({ value, label: msg(str`${value} s`) }));
}

function racingFields(...switches: OptionField[]): OptionField[] {
  const grace = { name: 'graceSeconds', label: msg('Time after 1st'), usual: 20 };
  return [
    { ...grace, choices: secondsChoices(10, 20, 60, 120), needsCompany: true },
    { name: 'fog', label: msg('Fog') },
    ...switches,
    ...raceFields(),
  ];
}

function classicFields(): OptionField[] {
  const sides = { min: MIN_SIDE, max: MAX_SIDE };
  return [
    {
      ...sizeField(SIDE_CELLS, typicalLength),
      custom: [
        { name: 'width', label: msg('Width'), initial: 12, ...sides },
        { name: 'height', label: msg('Height'), initial: 12, ...sides },
      ],
    },
    {
      name: 'algorithm',
      label: msg('Algorithm'),
      choices: ALGORITHMS.map((value) => ({
        value,
        label: algorithmName(value),
        note: typicalLength,
      })),
      usual: 'tangled',
    },
    ...racingFields({ name: 'loops', label: msg('Loops') }),
  ];
}

const FIELDS: Partial<Record<string, () => OptionField[]>> = {
  centre: () => [sizeField(CENTRE_SIDE_CELLS), ...racingFields()],
  keys: () => [sizeField(SIDE_CELLS), ...racingFields()],
  treasure: () => [
    sizeField(TREASURE_SIDE_CELLS),
    { name: 'seconds', label: msg('Time'), choices: secondsChoices(30, 60, 90, 180) },
  ],
  race: classicFields,
};

function modes(): ModeCard[] {
  const offered = { alone: true, together: true } as const;
  return [
    { id: 'centre', label: msg('Centre'), ...offered, quick: true },
    { id: 'keys', label: msg('Keys', { id: 'maze-keys' }), ...offered },
    { id: 'treasure', label: msg('Treasure'), ...offered },
    { id: 'race', label: msg('Classic'), ...offered, leadsAlone: true },
  ];
}

function modeTitle(mode: string): string {
  const titles = new Map([
    ['centre', msg('Maze: to the centre')],
    ['keys', msg('Maze: four keys')],
    ['treasure', msg('Maze: treasure')],
  ]);
  return titles.get(mode) ?? msg('Maze race');
}

export const mazeCard: GameCard = {
  id: 'maze',
  colours: { light: '#944f00', dark: '#f6bb54' },
  icon: svg`<path d="M0.15 0.15V2.85H2.85V0.15H0.85M0.85 2.15V0.85H2.15V2.15H1.5V1.5" fill="none" stroke="currentColor" stroke-width="0.28" stroke-linecap="round" stroke-linejoin="round" />`,
  title: () => msg('Maze'),
  modes,
  modeTitle,
  newMatchLabel: () => msg('New maze'),
  art,
  fields: (mode) => FIELDS[mode]?.() ?? [],
  pages: () => [
    {
      path: 'algorithms',
      title: msg('Compare the maze algorithms'),
      load: () => import('./algorithms-page.ts'),
    },
  ],
  load: () => import('./module.ts'),
};
