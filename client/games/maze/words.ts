import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { mazeOf } from '../../../shared/games/maze/fog.ts';
import { COIN_VALUE, GEM_VALUE, type Hoard } from '../../../shared/games/maze/hoard.ts';
import {
  distancesTo,
  neighbour,
  openSides,
  wayFrom,
  type Maze,
} from '../../../shared/games/maze/maze.ts';
import { keysLeft, NOWHERE, type Racer } from '../../../shared/games/maze/racer.ts';
import type { AnyMazeView } from '../../../shared/games/maze/treasure.ts';
import { positionOf } from '../../../shared/grid.ts';
import { STEERING } from '../../input/steering.ts';
import { GEM } from './shapes.ts';
import { shapeIcon } from './standings.ts';

// The board in words: its goal for everyone, and its cells for a screen reader.

export function goalLine(view: AnyMazeView, racer: Racer): TemplateResult {
  const line = (content: unknown): TemplateResult => html`<p class="maze-goal">${content}</p>`;
  if ('hoard' in view) {
    return line(
      html`<span class="coin" role="img" aria-label=${msg('Coin')}></span> <b>${COIN_VALUE}</b>
        <span class="gem" role="img" aria-label=${msg('Gem')}>${shapeIcon(GEM)}</span>
        <b>${GEM_VALUE}</b> ${msg('First there takes it')}`,
    );
  }
  if (view.keys.length === 0) return line(msg('Find the way to the flag'));
  const left = keysLeft(view, racer).length;
  if (left === 0) return line(html`<b>${msg('The exit is open')}</b>`);
  return line(
    left === 1
      ? msg('1 key to go, then the exit opens')
      : msg(str`${left} keys to go, then the exit opens`),
  );
}

export function boardLabel({ chart, exit }: AnyMazeView): string {
  if (exit === NOWHERE) return msg('The maze. Collect coins and gems.');
  const [x, y] = positionOf(exit, chart[0].length);
  return msg(str`The maze. The exit is at row ${y + 1}, column ${x + 1}.`);
}

/** The ways on come first, as a quick player moves before hearing the rest. */
export function describeCell(view: AnyMazeView, racer: Racer): string {
  const maze = mazeOf(view.chart);
  const ways = openSides(maze, racer.at).map((side) => STEERING[side].label());
  const shown = wayTowards(maze, racer.at, nextOnPath(view, racer));
  const [x, y] = positionOf(racer.at, maze.width);
  return [
    shown && msg(str`Path: ${shown}.`),
    msg(str`Open: ${ways.join(', ')}.`),
    ...('hoard' in view ? describeHoard(maze, view.hoard, racer.at) : []),
    msg(str`Row ${y + 1}, column ${x + 1}.`),
    ...describeKeys(view, racer),
  ]
    .filter(Boolean)
    .join(' ');
}

function wayTowards(maze: Maze, cell: number, next: number | undefined): string | undefined {
  const side = openSides(maze, cell).find((way) => neighbour(maze, cell, way) === next);
  return side && STEERING[side].label();
}

/** A tour passes some cells twice, so this looks only at the stretch up to the next key. */
function nextOnPath(view: AnyMazeView, racer: Racer): number | undefined {
  const [path, left] = [view.path ?? [], keysLeft(view, racer)];
  const end = path.findIndex((cell) => left.includes(cell));
  const index = path.lastIndexOf(racer.at, end);
  return index < 0 ? undefined : path.at(index + 1);
}

function describeKeys(view: AnyMazeView, racer: Racer): string[] {
  const left = keysLeft(view, racer).map((key) => positionOf(key, view.chart[0].length));
  if (left.length === 0 && view.keys.length > 0) return [msg('The exit is open')];
  return left.map(([x, y]) => msg(str`Key at row ${y + 1}, column ${x + 1}.`));
}

/** Others see the way to a coin at a glance, so it is told as the first step and the distance. */
function describeHoard(maze: Maze, { coins, gem }: Hoard, cell: number): (string | undefined)[] {
  const distances = distancesTo(maze, cell);
  const tell = (
    goal: number | undefined,
    say: (way: string, steps: number) => string,
  ): string | undefined => {
    if (goal === undefined) return undefined;
    const way = wayTowards(maze, cell, wayFrom(maze, goal, distances).at(-2));
    return way && say(way, distances[goal]);
  };
  const others = coins.filter((at) => at !== NOWHERE && at !== cell);
  return [
    tell(others.sort((a, b) => distances[a] - distances[b]).at(0), (way, steps) =>
      msg(str`Coin: ${way}, ${steps} away.`),
    ),
    tell(gem?.at, (way, steps) => msg(str`Gem: ${way}, ${steps} away.`)),
  ];
}

export const BLURBS: Record<string, () => string> = {
  centre: () => msg('From the corners to the flag in the middle'),
  keys: () => msg('Four keys in any order, then the exit'),
  treasure: () => msg('Most coins when the time runs out'),
  race: () => msg('One way through, corner to corner'),
};
