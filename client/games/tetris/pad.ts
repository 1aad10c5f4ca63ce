import { html, nothing, type TemplateResult } from 'lit';
import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import { padButton } from '../../board/pad.ts';
import type { Control, HeldControls } from '../../input/held-controls.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { bindings, type Move } from './commands.ts';

export function tetrisPad(
  held: HeldControls,
  moves: Record<Move, Control>,
  rules: Ruleset,
): TemplateResult {
  const button = (move: Move, face: unknown, look = ''): TemplateResult =>
    padButton(held, moves[move], { label: bindings.labelOf(move), face, class: look });
  const named = (move: Move, name: IconName, look = ''): TemplateResult =>
    button(move, [icon(name), bindings.labelOf(move)], look);
  return html`<div class="tetris-pad">
    ${button('left', icon('left'))} ${button('right', icon('right'))}
    ${button('ccw', icon('anticlockwise'))} ${button('cw', icon('clockwise'))}
    ${rules.hasHold ? named('hold', 'swap') : nothing}
    ${named('softDrop', 'down', rules.hasHold ? '' : 'wide')}
    ${named('hardDrop', 'drop', 'wide primary')}
  </div>`;
}
