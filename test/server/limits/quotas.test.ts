import { expect, it } from 'vitest';
import { Quotas } from '../../../server/limits/quotas.ts';
import { MESSAGE_BURST } from '../../../shared/protocol/limits.ts';

it("charges a player's connections together, also after the player was forgotten", () => {
  const quotas = new Quotas({ now: () => 0 });
  const earlier = quotas.ofPlayer('ann', undefined);
  quotas.prune();
  const later = quotas.ofPlayer('ann', undefined);
  expect(earlier.spend('messages', MESSAGE_BURST)).toBe(true);
  quotas.prune();
  expect([earlier, later].map((quota) => quota.spend('messages', 1))).toEqual([false, false]);
});
