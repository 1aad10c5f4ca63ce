import * as z from 'zod/mini';

/**
 * A list from a file, which is checked no further than its first fault and whose items are not
 * copied. `z.array` describes every bad item and copies every good one, and either can fill the heap.
 */
export function listOf<Item>(item: z.ZodMiniType<Item>, most = Infinity): z.ZodMiniType<Item[]> {
  return z.custom<Item[]>(Array.isArray, 'Expected a list').check(({ value, issues }) => {
    const refuse = (message: string, path: PropertyKey[] = []): void => {
      issues.push({ code: 'custom', input: value, message, path });
    };
    if (value.length > most) {
      refuse(`Expected at most ${most} items, found ${value.length}`);
      return;
    }
    const index = value.findIndex((each) => !z.validate(item, each));
    const fault = index === -1 ? undefined : item.safeParse(value[index]).error?.issues[0];
    if (fault) refuse(fault.message, [index, ...fault.path]);
  });
}
