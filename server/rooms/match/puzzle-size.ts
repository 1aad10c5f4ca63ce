import type { Dealt } from './workers.ts';

const sizes = new WeakMap<object, number>();

/** What a deal or a header takes as JSON for its puzzle and its ghost, which can be far more than the rest. */
export function puzzleBytesOf(dealt: Pick<Dealt, 'puzzle' | 'ghost'>): number {
  const bytes = sizes.get(dealt) ?? JSON.stringify([dealt.puzzle, dealt.ghost]).length;
  sizes.set(dealt, bytes);
  return bytes;
}
