import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';

export function guide(): TemplateResult {
  return html`<p>
      ${msg('Steer the snake to the red food. Each piece is worth 10 points and makes the snake longer.')}
    </p>
    <ul>
      <li>
        ${msg('Classic ends when the snake hits a wall or itself. Filling the board wins. Each speed has its own leaderboard.')}
      </li>
      <li>
        ${msg('In a battle the last snake alive takes the round. After 90 seconds the walls close in.')}
      </li>
      <li>
        ${msg('In the arena anyone can drop in. A dead snake keeps its points and returns, and the most points at the bell win.')}
        ${msg('For more than 15 snakes, the board grows.')}
      </li>
      <li>${msg('When heads meet on one cell, only a longer snake lives.')}</li>
      <li>${msg('You can line up three turns, so a quick U-turn never gets lost.')}</li>
      <li>${msg('On a touch screen, swipe or use the arrows.')}</li>
    </ul>`;
}
