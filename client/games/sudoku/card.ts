import { msg } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import { cells } from '../../ui/icons.ts';
import type { GameCard } from '../card.ts';
import { raceFields, timeLimitField } from '../options.ts';

const SAMPLE = [
  '8.b..4.7.',
  '.4.6.c..8',
  '6..7.95..',
  '.8d..2..5',
  '2..e.7.8.',
  '.7..8.c.2',
  '..83.5..f',
  '4..h.6.5.',
  '.3.2..8a.',
];

/** Of the 81 marks a dot is a blank, a letter from a to i an entry from 1 to 9, and any other a given. */
export function gridArt(grid: string): TemplateResult {
  const marks = Array.from(grid, (mark, cell) => {
    if (mark === '.') return undefined;
    const [x, y] = [cell % 9, Math.floor(cell / 9)];
    const isGiven = mark < 'a';
    return svg`<g class=${isGiven ? '' : 'entering'} .style=${`--order: ${y}`}>
      <rect x=${x} y=${y} width="1" height="1" fill=${isGiven ? '#43282f' : '#1d3a26'} />
      <text x=${x + 0.5} y=${y + 0.7} fill=${isGiven ? '#f3ede0' : '#8fdca4'} font-weight=${isGiven ? 700 : 500}>${isGiven ? mark : Number.parseInt(mark, 36) - 9}</text>
    </g>`;
  });
  return html`<svg
    class="art"
    viewBox="0 0 9 9"
    font-size="0.56"
    text-anchor="middle"
    aria-hidden="true"
  >
    ${marks}
    <path
      d="M1 0v9M2 0v9M4 0v9M5 0v9M7 0v9M8 0v9M0 1h9M0 2h9M0 4h9M0 5h9M0 7h9M0 8h9"
      stroke="#38342b"
      stroke-width="0.03"
    />
    <path d="M3 0v9M6 0v9M0 3h9M0 6h9" stroke="#857e6d" stroke-width="0.07" />
  </svg>`;
}

export const sudokuCard: GameCard = {
  id: 'sudoku',
  colours: { light: '#175aae', dark: '#82beff' },
  icon: svg`${cells(['#.#', '.#.', '#.#'], { '#': 'currentColor' })}
    <g opacity="0.35">${cells(['.#.', '#.#', '.#.'], { '#': 'currentColor' })}</g>`,
  title: () => msg('Sudoku'),
  modes: () => [
    { id: 'race', label: msg('Race'), alone: true, together: true, saves: true },
    { id: 'coop', label: msg('Co-op'), together: true },
  ],
  modeTitle: (mode) => (mode === 'coop' ? msg('Sudoku co-op') : msg('Sudoku')),
  newMatchLabel: () => msg('New puzzle'),
  art: () => gridArt(SAMPLE.join('')),
  fields: (mode) => [
    {
      name: 'level',
      label: msg('Level', { id: 'puzzle-level' }),
      choices: [
        { value: 'easy', label: msg('Easy') },
        { value: 'standard', label: msg('Standard') },
        { value: 'hard', label: msg('Hard') },
        { value: 'extreme', label: msg('Extreme') },
        { value: 'fiendish', label: msg('Fiendish') },
      ],
      overriddenBy: { name: 'puzzle', label: msg('Own puzzle') },
    },
    timeLimitField(),
    // In co-op all finish together, so there is nobody to wait for.
    ...raceFields().filter(({ name }) => mode === 'race' || name !== 'waitForAll'),
  ],
  pages: () => [
    { path: 'editor', title: msg('Sudoku editor'), load: () => import('./editor/page.ts') },
    { path: 'practice', title: msg('Sudoku techniques'), load: () => import('./drills/page.ts') },
  ],
  load: () => import('./module.ts'),
};
