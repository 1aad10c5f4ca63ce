import { msg } from '@lit/localize';
import type { Round } from '../../shared/protocol/cups.ts';
import { usualOptions, type Options } from './options.ts';
import { cardOf } from './registry.ts';

export interface CupPreset {
  title: string;
  rounds: Round[];
}

/** With what the pages usually choose for that mode. */
export function roundOf(game: string, mode: string, seconds: number, options: Options = {}): Round {
  const card = cardOf(game);
  return { game, mode, options: { ...(card && usualOptions(card, mode)), ...options }, seconds };
}

/** One click on the home page opens the first. */
export function cupPresets(): CupPreset[] {
  const [centre, keys] = [roundOf('maze', 'centre', 90), roundOf('maze', 'keys', 120)];
  const treasure = roundOf('maze', 'treasure', 60, { seconds: 60 });
  return [
    {
      title: msg('Maze cup'),
      rounds: [centre, keys, roundOf('maze', 'race', 90), treasure, centre],
    },
    {
      title: msg('Party'),
      rounds: [
        centre,
        roundOf('snake', 'arena', 120, { minutes: 2 }),
        roundOf('sudoku', 'race', 120, { level: 'easy' }),
        roundOf('tetris', 'ultra', 120),
        treasure,
      ],
    },
    {
      title: msg('Duel'),
      rounds: [
        roundOf('snake', 'battle', 90, { rounds: 2 }),
        keys,
        roundOf('tetris', 'versus', 120, { rounds: 1 }),
      ],
    },
  ];
}
