import './classic-play.ts';
import './multiplayer-play.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { snakeArena } from '../../../shared/games/snake/arena.ts';
import { battleField, snakeBattle } from '../../../shared/games/snake/battle.ts';
import { snakeClassic } from '../../../shared/games/snake/classic.ts';
import type { Surface } from '../../board/board-canvas.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import { steeringHelp } from '../../input/steering.ts';
import { badgeNumbered } from '../../ui/badges.ts';
import type { GameModule } from '../card.ts';
import type { Options } from '../options.ts';
import { bindings } from './commands.ts';
import { paintField } from './paint.ts';

/** A battle's starting places, which give the size of an arena too. */
function sample(mode: string, { size }: Options, seats: number): TemplateResult | undefined {
  if (mode === snakeClassic.name) return undefined;
  const field = battleField(
    snakeBattle.rules.optionsSchema.parse({ size }),
    Math.min(seats, snakeBattle.rules.seats.max),
  );
  const progress = field.snakes.map(() => 1);
  const look = {
    progress,
    badges: field.snakes.map((_, seat) => badgeNumbered(seat)),
    ownSeat: null,
    warnsOfWall: false,
  };
  return html`<gh-board-canvas
    .columns=${field.width}
    .rows=${field.height}
    .label=${msg('A sample board')}
    .paint=${(surface: Surface) => paintField(surface, field, look)}
  ></gh-board-canvas>`;
}

function keys(hasCompany: boolean): KeyHelp {
  const turning = steeringHelp(bindings, msg('Turn'));
  return hasCompany ? turning : [...turning, bindings.helpFor('pause')];
}

const snake: GameModule = {
  modes: [snakeClassic, snakeBattle, snakeArena],
  startsOnBoard: [snakeClassic.name],
  play: (context) =>
    context.rules.mode === snakeClassic.name
      ? html`<gh-snake-classic .context=${context}></gh-snake-classic>`
      : html`<gh-snake-multiplayer .context=${context}></gh-snake-multiplayer>`,
  sample,
  bindings,
  keys,
  goal: (mode) =>
    mode === snakeBattle.name
      ? msg('Be the last snake alive')
      : msg('Eat the most, and don’t crash'),
  touchHelp: () => msg('Swipe to turn, or tap the arrows.'),
  guide: () =>
    html`<p>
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
      </ul>`,
};

export default snake;
