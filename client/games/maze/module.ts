import './play.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { carve } from '../../../shared/games/maze/carve.ts';
import { mazeRace } from '../../../shared/games/maze/game.ts';
import { SIDE_CELLS } from '../../../shared/games/maze/sizes.ts';
import { Random } from '../../../shared/match/random.ts';
import type { Surface } from '../../components/board-canvas.ts';
import type { KeyHelp } from '../../components/key-list.ts';
import { ARROWS } from '../../input/steering.ts';
import type { GameModule, Options } from '../card.ts';
import { paintMaze } from './paint.ts';

const SAMPLE_SEED = '5'.repeat(64);

function sample(options: Options): TemplateResult {
  const { algorithm, size } = mazeRace.optionsSchema.parse(options);
  const side = SIDE_CELLS[size];
  const painter = (): ((surface: Surface) => void) => {
    const maze = carve(algorithm, side, side, new Random(SAMPLE_SEED, 'sample'));
    return (surface) => {
      paintMaze(surface, maze);
    };
  };
  return html`<gh-board-canvas
    .columns=${side}
    .rows=${side}
    .label=${msg('A sample maze')}
    .paint=${guard([algorithm, size], painter)}
  ></gh-board-canvas>`;
}

function keys(hasCompany: boolean): KeyHelp {
  const moving: KeyHelp = [
    [msg('Move'), ARROWS],
    [msg('Run to a junction'), ['Shift']],
  ];
  return hasCompany ? moving : [...moving, [msg('Show path'), ['KeyH']], [msg('Pause'), ['KeyP']]];
}

const maze: GameModule = {
  games: [mazeRace],
  play: (context) => html`<gh-maze-play .context=${context}></gh-maze-play>`,
  sample,
  keys,
  guide: () =>
    html`<p>
        ${msg('Get from the top left corner to the chequered exit at the bottom right, as fast as you can.')}
      </p>
      <ul>
        <li>
          ${msg('Hold Shift with an arrow, or swipe, to follow a corridor to its next junction.')}
        </li>
        <li>
          ${msg('Depth-first mazes have long winding corridors. Prim mazes have many short dead ends.')}
        </li>
        <li>
          ${msg('Every maze of one kind has a way out of about the same length, so times compare.')}
        </li>
        <li>${msg('Show path draws the way out once. A run with help is unranked.')}</li>
        <li>
          ${msg('Up to 40 can race. After the first finish, the others have as long again, and at least a minute.')}
        </li>
      </ul>`,
};

export default maze;
