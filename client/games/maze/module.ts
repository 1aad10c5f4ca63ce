import './play.ts';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { centreMode } from '../../../shared/games/maze/centre.ts';
import { raceMode } from '../../../shared/games/maze/game.ts';
import { keysMode } from '../../../shared/games/maze/keys.ts';
import { treasureMode } from '../../../shared/games/maze/treasure.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import { steeringHelp } from '../../input/steering.ts';
import type { GameModule } from '../card.ts';
import { bindings } from './commands.ts';
import { pictureOf } from './pictures.ts';
import { BLURBS } from './words.ts';

function keys(hasCompany: boolean, mode?: string): KeyHelp {
  const moving: KeyHelp = [
    ...steeringHelp(bindings, msg('Move')),
    [msg('Run to a junction'), ['Shift']],
  ];
  const path = mode === 'treasure' ? [] : [bindings.helpFor('path')];
  return hasCompany ? moving : [...moving, ...path, bindings.helpFor('pause')];
}

const maze: GameModule = {
  modes: [raceMode, centreMode, keysMode, treasureMode],
  withSchemas: () => import('../../../shared/games/maze/modes.ts'),
  play: (context) => html`<gh-maze-play .context=${context}></gh-maze-play>`,
  picture: pictureOf,
  goal: (mode) => BLURBS[mode](),
  touchHelp: () => msg('Swipe to run to the next junction, or tap the arrows.'),
  bindings,
  keys,
  unranked: () => ({
    custom_size: msg('Unranked, because the size is your own.'),
    loops: msg('Unranked, because the maze has loops.'),
  }),
  guide: () => import('./guide.ts'),
};

export default maze;
