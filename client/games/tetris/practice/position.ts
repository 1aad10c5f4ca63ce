import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { TetrisBoard } from '../../../../shared/games/tetris/board.ts';
import type { RulesetName } from '../../../../shared/games/tetris/rulesets.ts';
import { heightOf } from '../../../../shared/games/tetris/stack.ts';
import { currentPath } from '../../../router.ts';

/** The address of the practice page with this position. The falling piece is the first of `next`. */
export function practicePath(isClassic: boolean, board: TetrisBoard): string {
  const { stack, piece, queue, hold, mayHold } = board;
  const query = new URLSearchParams({
    rows: stack.slice(stack.length - heightOf(stack)).join('-'),
    next: (piece?.kind ?? '') + queue,
    ...(hold && { hold }),
    ...(hold && !mayHold && { held: '1' }),
    ...(isClassic && { classic: '1' }),
  });
  return `tetris/practice?${query}`;
}

/** From a room it opens a new tab, so that nobody leaves their seat. */
export function practiceLink(ruleset: RulesetName, board: TetrisBoard): TemplateResult {
  return html`<a
    class="button small"
    target=${currentPath()[0] === 'r' ? '_blank' : nothing}
    href=${practicePath(ruleset === 'classic', board)}
    >${msg('Practise from here')}</a
  >`;
}
