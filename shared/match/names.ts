import * as z from 'zod/mini';
import { ownerId } from './ghost.ts';
import { playerSchema, type Header, type Player } from './log.ts';
import type { Mode } from './mode.ts';

export type ModeName = Pick<Header, 'game' | 'mode'>;

/** In these, someone can lose their seat to a newcomer, and so be in a replay but not its standings. */
export function dropInModes(modes: Mode[]): ModeName[] {
  return modes
    .filter(({ rules }) => rules.join !== undefined)
    .map(({ game, name }) => ({ game, mode: name }));
}

/** The ids of everyone who is named anywhere in a replay or in standings. A ghost counts as its player. */
export function namedIds(document: unknown): string[] {
  const people = playersIn(document).filter(({ strength }) => !strength);
  return [...new Set(people.map(ownerId))];
}

/** In place, and in every mention alike, so that a replay still verifies. */
export function renameIn(document: unknown, names: Partial<Record<string, string>>): void {
  for (const player of playersIn(document)) player.name = names[ownerId(player)] ?? player.name;
}

function playersIn(value: unknown, found: Player[] = []): Player[] {
  if (isPlayer(value)) found.push(value);
  else if (typeof value === 'object' && value)
    for (const part of Object.values(value)) playersIn(part, found);
  return found;
}

function isPlayer(value: unknown): value is Player {
  const isNamed = typeof value === 'object' && value !== null && 'name' in value;
  return isNamed && z.safeParse(playerSchema, value).success;
}
