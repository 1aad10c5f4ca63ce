import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';

/** A sun, a moon, a leaf and a drop, so that no team is told by its colour alone. */
const MARKS = [
  'M12 1l2.3 5.4 5.5-2.2-2.2 5.5L23 12l-5.4 2.3 2.2 5.5-5.5-2.2L12 23l-2.3-5.4-5.5 2.2 2.2-5.5L1 12l5.4-2.3-2.2-5.5 5.5 2.2z',
  'M11 2a10 10 0 1 0 11 11A8 8 0 0 1 11 2z',
  'M22 2C9 2 3 7 3 14c0 2 .6 3.6 1.6 4.7L2 21l1 1 2.6-2.4C7 20.5 8.5 21 10 21c7 0 12-6 12-19z',
  'M12 1C8 7 4.5 11 4.5 15.5a7.5 7.5 0 0 0 15 0C19.5 11 16 7 12 1z',
];

export function teamName(team: number): string {
  return [msg('Suns'), msg('Moons'), msg('Leaves'), msg('Drops')][team];
}

export function teamMark(team: number | undefined): TemplateResult | undefined {
  if (team === undefined) return undefined;
  return html`<svg
    class="team-mark team-${team}"
    viewBox="0 0 24 24"
    role="img"
    aria-label=${teamName(team)}
  >
    <path d=${MARKS[team]} />
  </svg>`;
}
