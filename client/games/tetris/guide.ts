import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';

export function guide(): TemplateResult {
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
