import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { sudokuLegend } from './board.ts';

export function guide(): TemplateResult {
  return html`<p>
      ${msg('Fill the grid so that every row, column and 3 × 3 box holds each digit from 1 to 9 once.')}
    </p>
    <ul>
      <li>${msg('Every puzzle is new and has exactly one solution.')}</li>
      <li>
        ${msg('Easy, standard and hard have 15, 30 and 45 blanks. Extreme and fiendish have as many as they can, and fiendish needs the hardest techniques.')}
      </li>
      <li>
        ${msg('A full grid without a clash wins at once. Finish tells you what is still missing.')}
      </li>
      <li>
        ${msg('Pencil marks note what a cell could hold. Write them with Pencil or Shift, or have them all filled in and strike the ones that you can rule out.')}
      </li>
      <li>
        ${msg('Select several cells by dragging, with Ctrl or Shift, or by a long press. Corner marks and colours are under More, or on the keys C and V.')}
      </li>
      <li>
        ${msg('A hint comes in three steps: where to look, the reasoning, then the move itself. It points out a wrong digit first.')}
      </li>
      <li>
        ${msg('Hints, restart and show answer count as help, and a run with help is unranked.')}
      </li>
      <li>
        ${msg('In a race everyone has their own copy, and sees only how many cells the others have left.')}
      </li>
      <li>
        ${msg('In co-op all share one grid. Badges show where the others are and who placed each digit. Undo takes back only your own moves.')}
      </li>
    </ul>
    ${sudokuLegend()}`;
}
