import './play.ts';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { snakeClassic } from '../../../shared/games/snake/game.ts';
import { ARROWS, LETTERS } from '../../input/steering.ts';
import type { GameModule } from '../card.ts';

const snake: GameModule = {
  games: [snakeClassic],
  startsOnBoard: [snakeClassic.mode],
  play: (context) => html`<gh-snake-play .context=${context}></gh-snake-play>`,
  keys: () => [
    [msg('Turn'), ARROWS],
    [msg('or'), LETTERS],
    [msg('Start, pause'), ['Space']],
  ],
  guide: () =>
    html`<p>
        ${msg('Steer the snake to the red food. Each piece is worth 10 points and makes the snake longer.')}
      </p>
      <ul>
        <li>
          ${msg('The game ends when the snake hits a wall or itself. Filling the board wins.')}
        </li>
        <li>${msg('You can line up three turns, so a quick U-turn never gets lost.')}</li>
        <li>${msg('Slow, medium and fast each have their own leaderboard.')}</li>
        <li>${msg('On a touch screen, swipe or use the arrows, and tap the board to pause.')}</li>
      </ul>`,
};

export default snake;
