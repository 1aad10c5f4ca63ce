import type { Format } from './format.ts';

const NO_CUP = { code: 'no_cup', message: 'No cup is under way' } as const;

/** Anyone with the code may come in, the host decides what is played, and each match is dealt anew. */
export const STANDARD: Format = {
  record: { kind: 'standard' },
  status: { challenge: null, startsAtMs: null },
  policy: {},
  forbids: { team: NO_CUP, hold: NO_CUP, skip: NO_CUP, endCup: NO_CUP },
  fillsTo: 0,
  keepsSeats: false,
  deal: ({ config }, { puzzles }) => puzzles.deal(config.mode, config.options),
  deadlines: () => [],
};

/** A room that is one player's own, and plays nothing but its challenge. */
export function challengeFormat(
  challenge: NonNullable<Format['status']['challenge']>,
): Omit<Format, 'record' | 'deal'> {
  const message = `This room is for one player's ${challenge} challenge`;
  const fixed = { code: 'fixed_room', message } as const;
  return {
    ...STANDARD,
    status: { challenge, startsAtMs: null },
    policy: { locked: true, chat: false },
    forbids: {
      ...STANDARD.forbids,
      configure: fixed,
      cup: fixed,
      moderate: fixed,
      policy: fixed,
      addBot: fixed,
      remove: fixed,
      save: fixed,
      invite: fixed,
    },
  };
}
