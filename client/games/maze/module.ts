import './play.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { carve, withLoops } from '../../../shared/games/maze/carve.ts';
import { mazeRace } from '../../../shared/games/maze/game.ts';
import { sidesOf } from '../../../shared/games/maze/sizes.ts';
import { Random } from '../../../shared/match/random.ts';
import type { Surface } from '../../board/board-canvas.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import { steeringHelp } from '../../input/steering.ts';
import type { GameModule } from '../card.ts';
import type { Options } from '../options.ts';
import { bindings } from './commands.ts';
import { paintMaze } from './paint-maze.ts';

const SAMPLE_SEED = '5'.repeat(64);

function sample(_mode: string, given: Options): TemplateResult {
  const options = mazeRace.rules.optionsSchema.parse(given);
  const [width, height] = sidesOf(options);
  const painter = (): ((surface: Surface) => void) => {
    const random = new Random(SAMPLE_SEED, 'sample');
    const perfect = carve(options.algorithm, width, height, random);
    const maze = options.loops ? withLoops(perfect, random) : perfect;
    return (surface) => paintMaze(surface, maze);
  };
  return html`<gh-board-canvas
    .columns=${width}
    .rows=${height}
    .minCellPx=${3}
    .label=${msg('A sample maze')}
    .paint=${guard([options.algorithm, options.loops, width, height], painter)}
  ></gh-board-canvas>`;
}

function keys(hasCompany: boolean): KeyHelp {
  const moving: KeyHelp = [
    ...steeringHelp(bindings, msg('Move')),
    [msg('Run to a junction'), ['Shift']],
  ];
  return hasCompany ? moving : [...moving, bindings.helpFor('path'), bindings.helpFor('pause')];
}

const maze: GameModule = {
  modes: [mazeRace],
  play: (context) => html`<gh-maze-play .context=${context}></gh-maze-play>`,
  sample,
  bindings,
  keys,
  unranked: () => ({
    custom_size: msg('Unranked, because the size is your own.'),
    loops: msg('Unranked, because the maze has loops.'),
  }),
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
        <li>${msg('Under fog you see nine cells across, and remember what you have seen.')}</li>
        <li>${msg('Show path draws the way out once. A run with help is unranked.')}</li>
        <li>
          ${msg('Up to 40 can race. After the first finish, the others have as long again, and at least a minute.')}
        </li>
      </ul>`,
};

export default maze;
