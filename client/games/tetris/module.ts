import './play.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { TETRIS_MODES } from '../../../shared/games/tetris/game.ts';
import { RULESETS } from '../../../shared/games/tetris/rulesets.ts';
import { kickedTurn } from '../../../shared/games/tetris/turning.ts';
import type { Bindings } from '../../input/bindings.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import type { GameModule } from '../card.ts';
import { bindings } from './commands.ts';

function keys(hasCompany: boolean, mode?: string): KeyHelp {
  const rules = Object.entries(RULESETS).find(([name]) => name === mode)?.[1] ?? RULESETS.versus;
  const applies: Partial<Record<string, boolean>> = {
    flip: rules.turn === kickedTurn,
    hold: rules.hasHold,
    target: rules.hasRounds === true,
    restart: !hasCompany,
    pause: !hasCompany,
  };
  const all: Bindings = bindings;
  return all.names.filter((name) => applies[name] ?? true).map((name) => all.helpFor(name));
}

function guide(): TemplateResult {
  return html`<p>
      ${msg('Move and turn the falling pieces to fill whole rows. A full row disappears.')}
    </p>
    <ul>
      <li>${msg('Marathon: score as much as you can in 150 lines. It speeds up every 10.')}</li>
      <li>${msg('Sprint: clear 40 lines as fast as you can, alone or in a race.')}</li>
      <li>${msg('Dig: clear the rows of garbage as fast as you can, alone or in a race.')}</li>
      <li>${msg('Ultra: score as much as you can in two minutes, alone or in a race.')}</li>
      <li>
        ${msg('Versus: your clears send garbage to a rival, after cancelling what is coming to you. Click a rival to pick them as your target. The last one standing takes the round.')}
      </li>
    </ul>
    <p>
      ${msg('In these modes pieces come in bags of seven, you can hold one for later, and a turn kicks off walls. Four lines at once, T-spins, combos and an empty field are worth the most.')}
    </p>
    <p>${msg('Classic has one preview, and no hold, ghost or half turn:')}</p>
    <ul>
      <li>${msg('Clearing 1, 2, 3 or 4 lines at once scores 1, 10, 50 or 200 points.')}</li>
      <li>${msg('Pieces fall faster at 20, 50, 100, 200, 400, 700 and 1,000 points.')}</li>
      <li>
        ${msg('Any piece can come next, and a turn that would hit something does not happen.')}
      </li>
      <li>${msg('The game ends when a new piece has no room.')}</li>
    </ul>
    <p>
      ${msg('A finesse fault is a piece that took more presses than it needed. Tucks and spins are not judged.')}
    </p>
    <p>${msg('You can change every key, use a gamepad, and set how held keys repeat.')}</p>`;
}

const tetris: GameModule = {
  modes: TETRIS_MODES,
  play: (context) => html`<gh-tetris-play .context=${context}></gh-tetris-play>`,
  bindings,
  settings: () => import('./settings.ts'),
  keys,
  goal: (mode) =>
    ({
      sprint: msg('First to clear 40 lines'),
      dig: msg('First to clear the garbage'),
      ultra: msg('Most points in two minutes'),
      versus: msg('Clear lines to attack, and be the last one standing'),
    })[mode] ?? msg('Clear lines for points'),
  touchHelp: () => msg('Move, turn and drop with the buttons under the board.'),
  guide,
  unranked: () => ({
    custom_garbage: msg('The garbage options were changed, so this was not rated.'),
  }),
};

export default tetris;
