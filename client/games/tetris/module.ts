import './play.ts';
import { msg } from '@lit/localize';
import { html } from 'lit';
import {
  classicMode,
  digMode,
  marathonMode,
  sprintMode,
  ultraMode,
  versusMode,
} from '../../../shared/games/tetris/game.ts';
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

const tetris: GameModule = {
  modes: [classicMode, marathonMode, sprintMode, ultraMode, versusMode, digMode],
  withSchemas: () => import('../../../shared/games/tetris/modes.ts'),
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
  guide: () => import('./guide.ts'),
  unranked: () => ({
    custom_garbage: msg('The garbage options were changed, so this was not rated.'),
  }),
};

export default tetris;
