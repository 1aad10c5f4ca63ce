import './play.ts';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { tetrisClassic } from '../../../shared/games/tetris/game.ts';
import type { GameModule } from '../card.ts';

const tetris: GameModule = {
  games: [tetrisClassic],
  play: (context) => html`<gh-tetris-play .context=${context}></gh-tetris-play>`,
  keys: () => [
    [msg('Move'), ['ArrowLeft', 'ArrowRight']],
    [msg('Turn right'), ['ArrowUp', 'KeyX']],
    [msg('Turn left'), ['KeyZ']],
    [msg('Soft drop'), ['ArrowDown']],
    [msg('Hard drop'), ['Space']],
    [msg('Pause'), ['KeyP']],
  ],
  guide: () =>
    html`<p>
        ${msg('Move and turn the falling pieces to fill whole rows. A full row disappears.')}
      </p>
      <ul>
        <li>${msg('Clearing 1, 2, 3 or 4 lines at once scores 1, 10, 50 or 200 points.')}</li>
        <li>${msg('Pieces fall faster at 20, 50, 100, 200, 400, 700 and 1,000 points.')}</li>
        <li>
          ${msg('Any piece can come next, and a turn that would hit something does not happen.')}
        </li>
        <li>${msg('The game ends when a new piece has no room.')}</li>
      </ul>`,
};

export default tetris;
