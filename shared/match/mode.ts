import { Refusal } from '../protocol/refusal.ts';
import type { Game } from './rules.ts';

export function findGame(games: Game[], id: string, mode: string): Game {
  const modes = games.filter((game) => game.id === id);
  if (modes.length === 0)
    throw unknown(
      'game',
      id,
      games.map((game) => game.id),
    );
  const found = modes.find((game) => game.mode === mode);
  if (!found)
    throw unknown(
      `${id} mode`,
      mode,
      modes.map((game) => game.mode),
    );
  return found;
}

function unknown(what: string, name: string, choices: string[]): Refusal {
  const known = [...new Set(choices)].join(', ');
  return new Refusal('unknown_game', `There is no ${what} ${JSON.stringify(name)}; try ${known}`);
}
