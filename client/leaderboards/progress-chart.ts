import './progress-chart.css';
import { msg, str } from '@lit/localize';
import { html, svg, type TemplateResult } from 'lit';
import type { LeaderboardInfo } from '../../shared/protocol/api/leaderboards.ts';
import type { Progress } from '../../shared/protocol/api/profiles.ts';
import { formatDate, formatScore, formatTime } from '../locales/format.ts';

type Scoring = LeaderboardInfo['scoring'];

const [WIDTH, HEIGHT] = [294, 150];
const PLOT = { left: 56, right: 288, top: 8, bottom: 122 };

/** The player's best as it stood after each of the points. */
export function bestsSoFar({ points, earlierBest }: Progress, scoring: Scoring): number[] {
  const better = scoring === 'time' ? Math.min : Math.max;
  let best = earlierBest;
  return points.map(({ score }) => (best = better(best ?? score, score)));
}

/** Three evenly spaced round values that span the scores. */
function gridValues(scores: number[], scoring: Scoring): number[] {
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const unit = Math.max(
    scoring === 'time' ? 1000 : 1,
    10 ** Math.floor(Math.log10((most - least) / 2)),
  );
  const low = Math.floor(least / unit) * unit;
  const step = Math.max(1, Math.ceil((most - low) / 2 / unit)) * unit;
  return [low, low + step, low + 2 * step];
}

/** A mark for each of two or more results. The line follows a rating, or else the best so far. */
export function progressChart(progress: Progress, scoring: Scoring): TemplateResult {
  const { points } = progress;
  const scores = points.map(({ score }) => score);
  const line = scoring === 'rating' ? scores : bestsSoFar(progress, scoring);
  const grid = gridValues([...scores, ...line], scoring);
  const xOf = (index: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / (points.length - 1);
  const yOf = (score: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - grid[0])) / (grid[2] - grid[0]);
  const steps = line.map((score, index) => `H${xOf(index)}V${yOf(score)}`).join('');
  const list = scores.map((score) => formatScore(score, scoring)).join('; ');
  const dates = [points[0], points[points.length - 1]].map(({ finishedAt }) =>
    formatDate(finishedAt),
  );

  const gridLines = grid.map(
    (value) => svg`<line x1=${PLOT.left - 6} x2=${WIDTH} y1=${yOf(value)} y2=${yOf(value)} />
      <text x=${PLOT.left - 10} y=${yOf(value) + 4} text-anchor="end">
        ${scoring === 'time' ? formatTime(value) : formatScore(value, scoring)}
      </text>`,
  );
  const marks = points.map(
    ({ score, finishedAt }, index) => svg`<rect class=${score === line[index] ? 'on-line' : ''}
      x=${xOf(index) - 3} y=${yOf(score) - 3} width="6" height="6" rx="1.5">
      <title>${formatScore(score, scoring)} · ${formatDate(finishedAt)}</title>
    </rect>`,
  );
  return html`<svg
    class="progress-chart"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="img"
    aria-label=${msg(str`From oldest to newest: ${list}`)}
  >
    ${gridLines}
    <path d="M${xOf(0)} ${yOf(line[0])}${steps}" />
    ${marks}
    <text x=${PLOT.left - 6} y=${HEIGHT - 4}>${dates[0]}</text>
    <text x=${WIDTH} y=${HEIGHT - 4} text-anchor="end">${dates[1]}</text>
  </svg>`;
}
