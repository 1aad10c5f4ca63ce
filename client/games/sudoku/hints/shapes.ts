import { nothing, svg, type SVGTemplateResult } from 'lit';
import { columnOf, HOUSES, rowOf } from '../../../../shared/games/sudoku/grid.ts';
import { boxAround, kindOf, sharedHouses } from '../../../../shared/games/sudoku/houses.ts';
import type { Candidate, Claim, Link } from '../../../../shared/games/sudoku/step.ts';

// Lengths are in cells.

type Point = [x: number, y: number];

const MARK_RADIUS = 0.15;
const RAY_HALF_WIDTH = 0.13;
const KEY_CELL_HALF_WIDTH = 0.38;

const centreOf = (cell: number): Point => [columnOf(cell) + 0.5, rowOf(cell) + 0.5];

function markAt({ cell, digit }: Candidate): Point {
  const [x, y] = centreOf(cell);
  return [x + (((digit - 1) % 3) - 1) / 3, y + (Math.floor((digit - 1) / 3) - 1) / 3];
}

const marksOf = ({ cells, digit }: Claim): Point[] => cells.map((cell) => markAt({ cell, digit }));

const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function frame(look: string, points: Point[], margin: number, radius: number): SVGTemplateResult {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [width, height] = [Math.max(...xs) + margin - x, Math.max(...ys) + margin - y];
  return svg`<rect class=${look} x=${x} y=${y} width=${width} height=${height} rx=${radius} />`;
}

export function houseShape(house: number, look: 'base' | 'cover' | 'tint'): SVGTemplateResult {
  return frame(`hint-house hint-${look}`, HOUSES[house].map(centreOf), 0.5, 0.04);
}

/** A blank's outline keeps to the edge, clear of its pencil marks. */
export function cellShape(cell: number, look: 'filled' | 'blank' | 'target'): SVGTemplateResult {
  const halfWidth = look === 'filled' ? KEY_CELL_HALF_WIDTH : 0.48;
  return frame(`hint-cell hint-${look}`, [centreOf(cell)], halfWidth, 0.1);
}

/** From a placed digit to the blanks that it rules out, along their line or else by its box. */
export function rayShape({ from, to }: Link): SVGTemplateResult {
  const [source] = from.cells;
  const [origin, blanks] = [centreOf(source), to.cells.map(centreOf)];
  const isStraight = sharedHouses([source, ...to.cells]).some((house) => kindOf(house) !== 'box');
  if (!isStraight) {
    return svg`${houseShape(boxAround(source), 'cover')}${frame('hint-ray', blanks, 0.3, 0.1)}`;
  }
  const start = towards(origin, blanks[0], KEY_CELL_HALF_WIDTH + RAY_HALF_WIDTH);
  const reach = Math.max(...blanks.map((blank) => distance(origin, blank)));
  const end = towards(origin, blanks[0], reach + 0.5 - RAY_HALF_WIDTH);
  return frame('hint-ray', [start, end], RAY_HALF_WIDTH, 0);
}

export function groupShape(claim: Claim): SVGTemplateResult {
  return frame('hint-group', marksOf(claim), MARK_RADIUS + 0.04, MARK_RADIUS + 0.04);
}

/** An arrow between the nearest marks of two claims, bowed so that it misses those in between. */
export function linkShape(link: Link): SVGTemplateResult {
  const [[from, to]] = marksOf(link.from)
    .flatMap((start) => marksOf(link.to).map((end): [Point, Point] => [start, end]))
    .sort((one, other) => distance(...one) - distance(...other));
  const length = distance(from, to);
  const middle = towards(from, to, length / 2);
  const normal: Point = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  const isInward = normal[0] * (4.5 - middle[0]) + normal[1] * (4.5 - middle[1]) >= 0;
  // Marks side by side have no room between them, so their link goes round.
  const bow = (length < 0.5 ? 0.5 : Math.min(0.5, length * 0.16)) * (isInward ? 1 : -1);
  const control: Point = [middle[0] + normal[0] * bow, middle[1] + normal[1] * bow];
  const [start, tip] = [towards(from, control, MARK_RADIUS), towards(to, control, MARK_RADIUS)];
  const degrees = (Math.atan2(to[1] - control[1], to[0] - control[0]) * 180) / Math.PI;
  return svg`
    <path class="hint-link ${link.strong ? 'hint-strong' : 'hint-weak'}" d="M${start.join()}Q${control.join()} ${tip.join()}" />
    <path class="hint-arrow" d="M0.02 0l-0.15 0.07v-0.14z" transform="translate(${tip.join()}) rotate(${degrees})" />`;
}

export type MarkLook = 'key' | 'true' | 'struck' | 'gone';

/** Covers the pencil mark with its own digit, so it reads the same whether or not one is there. */
export function markShape(candidate: Candidate, look: MarkLook): SVGTemplateResult {
  const isStruck = look === 'struck' || look === 'gone';
  return svg`<g class="hint-mark hint-${look}" transform="translate(${markAt(candidate).join()})">
    <circle r=${MARK_RADIUS} />
    <text transform="scale(0.01)" y="8.5">${candidate.digit}</text>
    ${isStruck ? svg`<path d="M-0.13 -0.13L0.13 0.13" />` : nothing}
  </g>`;
}
