import type { BattleOptions } from '../../../shared/games/snake/schemas.ts';
import './classic-play.ts';
import './multiplayer-play.ts';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { arenaMode } from '../../../shared/games/snake/arena.ts';
import { battleField, battleMode } from '../../../shared/games/snake/battle.ts';
import { classicMode } from '../../../shared/games/snake/classic.ts';
import type { Surface } from '../../board/board-canvas.ts';
import type { KeyHelp } from '../../input/key-list.ts';
import { steeringHelp } from '../../input/steering.ts';
import { badgeNumbered } from '../../ui/badges.ts';
import type { GameModule } from '../card.ts';
import type { Options } from '../options.ts';
import { bindings } from './commands.ts';
import { paintField } from './paint.ts';

/** A battle's starting places, which give the size of an arena too. */
function sample(
  mode: string,
  { size = 'small' }: Options,
  seats: number,
): TemplateResult | undefined {
  if (mode === classicMode.name) return undefined;
  const field = battleField(
    { size: size as BattleOptions['size'], speed: 'brisk', wrap: false },
    Math.min(seats, battleMode.rules.seats.max),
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
  modes: [classicMode, battleMode, arenaMode],
  withSchemas: () => import('../../../shared/games/snake/modes.ts'),
  startsOnBoard: [classicMode.name],
  play: (context) =>
    context.rules.mode === classicMode.name
      ? html`<gh-snake-classic .context=${context}></gh-snake-classic>`
      : html`<gh-snake-multiplayer .context=${context}></gh-snake-multiplayer>`,
  sample,
  bindings,
  keys,
  goal: (mode) =>
    mode === battleMode.name
      ? msg('Be the last snake alive')
      : msg('Eat the most, and don’t crash'),
  touchHelp: () => msg('Swipe to turn, or tap the arrows.'),
  guide: () => import('./guide.ts'),
};

export default snake;
