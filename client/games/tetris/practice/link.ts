import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { TetrisBoard } from '../../../../shared/games/tetris/board.ts';
import type { RulesetName } from '../../../../shared/games/tetris/rulesets.ts';
import { currentPath } from '../../../router.ts';
import { practicePath } from './position.ts';

/** From a room it opens a new tab, so that nobody leaves their seat. */
export function practiceLink(ruleset: RulesetName, board: TetrisBoard): TemplateResult {
  return html`<a
    class="button small"
    target=${currentPath()[0] === 'r' ? '_blank' : nothing}
    href=${practicePath(ruleset === 'classic', board)}
    >${msg('Practise from here')}</a
  >`;
}
