import type { MatchOptions } from '../../shared/match/options.ts';
import { Random } from '../../shared/match/random.ts';
import type { Drills } from '../../shared/protocol/api/library.ts';
import { Refusal } from '../../shared/protocol/refusal.ts';
import type { Consultation, DrillRequest, ThinkRequest, Thought } from '../rooms/match/workers.ts';
import { partsOf } from './registry.ts';

// The tasks of the worker pools, which call them by name.

const TURN_MS = 8;

export interface DealRequest {
  game: string;
  mode: string;
  options: MatchOptions;
  seed: string;
}

export type InspectRequest = Omit<DealRequest, 'mode' | 'seed'>;

/** A refusal is a value here, because an error's class does not survive the crossing between threads. */
export type DealReply = { puzzle: unknown } | { refusal: string };

export function deal({ game, mode, options, seed }: DealRequest): DealReply {
  try {
    return { puzzle: partsOf(game).deal?.(options, new Random(seed, 'puzzle'), mode) ?? null };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

export function inspect({ game, options }: InspectRequest): unknown {
  return partsOf(game).inspect?.(options) ?? null;
}

export function drill({ game, topic, seed }: DrillRequest): Drills {
  return partsOf(game).drill?.(topic, new Random(seed, 'drill')) ?? { topics: [], drill: null };
}

export function consult({ game, question }: Consultation): unknown {
  const parts = partsOf(game);
  if (!parts.answer) throw new Error(`Nothing is registered to answer the questions of ${game}`);
  return parts.answer(question);
}

export function think(requests: ThinkRequest[]): Thought[] {
  return requests.map((request) => {
    const { bot } = partsOf(request.game);
    if (!bot) throw new Error(`No bot is registered for ${request.game}`);
    return bot.think({ ...request, random: new Random(request.seed, 'bot') });
  });
}

/** Stops after a short turn, with at least one thought, so that no room holds a worker for long. */
export function thinkForOneTurn(requests: ThinkRequest[]): Thought[] {
  const [thoughts, endMs]: [Thought[], number] = [[], performance.now() + TURN_MS];
  do thoughts.push(...think([requests[thoughts.length]]));
  while (thoughts.length < requests.length && performance.now() < endMs);
  return thoughts;
}
