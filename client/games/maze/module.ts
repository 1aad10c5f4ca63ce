import './play.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { mazeCentre } from '../../../shared/games/maze/centre.ts';
import { mazeRace } from '../../../shared/games/maze/game.ts';
import { mazeKeys } from '../../../shared/games/maze/keys.ts';
import { mazeTreasure } from '../../../shared/games/maze/treasure.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import { steeringHelp } from '../../input/steering.ts';
import type { GameModule } from '../card.ts';
import { mazeCard } from './card.ts';
import { bindings } from './commands.ts';
import { pictureOf } from './pictures.ts';

const BLURBS: Record<string, () => string> = {
  centre: () => msg('From the corners to the flag in the middle'),
  keys: () => msg('Four keys in any order, then the exit'),
  treasure: () => msg('Most coins when the time runs out'),
  race: () => msg('One way through, corner to corner'),
};

function keys(hasCompany: boolean, mode?: string): KeyHelp {
  const moving: KeyHelp = [
    ...steeringHelp(bindings, msg('Move')),
    [msg('Run to a junction'), ['Shift']],
  ];
  const path = mode === 'treasure' ? [] : [bindings.helpFor('path')];
  return hasCompany ? moving : [...moving, ...path, bindings.helpFor('pause')];
}

function guide(): TemplateResult {
  const tips = [
    msg('Hold Shift with an arrow, or swipe, to follow a corridor to its next junction.'),
    msg('Every maze of one kind has a way out of about the same length, so times compare.'),
    msg('Standings go by the quarter marks passed, or by keys. Whoever got there first is ahead.'),
    msg('A coin goes to the first there. A gem is worth five, and is announced before it lands.'),
    msg('Under fog you see nine cells across, and remember what you have seen.'),
    msg('Show path draws the way out once. A run with help is unranked.'),
    msg(
      'Up to 40 can race. After the first finish the others have 20 s, unless the host changes that.',
    ),
  ];
  return html`<ul>
      ${mazeCard.modes().map(({ id, label }) => html`<li><b>${label}</b> · ${BLURBS[id]()}</li>`)}
    </ul>
    <ul>
      ${tips.map((tip) => html`<li>${tip}</li>`)}
    </ul>`;
}

const maze: GameModule = {
  modes: [mazeRace, mazeCentre, mazeKeys, mazeTreasure],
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
  guide,
};

export default maze;
