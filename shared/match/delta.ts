/**
 * The difference between two JSON values of the same shape:
 *
 * - a scalar is the new value;
 * - `[value]` is a new list or object;
 * - `[index, delta, index, delta, …]` changes some members. An object's members go by their
 *   position, so no key is ever sent twice.
 */
export type ValueDelta = string | number | boolean | null | unknown[];

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function membersOf(container: object): unknown[] {
  return Array.isArray(container) ? container : Object.values(container);
}

function haveSameShape(a: object, b: object): boolean {
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length;
  }
  const [keys, otherKeys] = [Object.keys(a), Object.keys(b)];
  return keys.length === otherKeys.length && keys.every((key, index) => key === otherKeys[index]);
}

export function diffValues(before: unknown, after: unknown): ValueDelta | undefined {
  if (before === after) return undefined;
  if (!isContainer(after)) return after as ValueDelta;
  if (!isContainer(before) || !haveSameShape(before, after)) return [after];

  const [earlier, members] = [membersOf(before), membersOf(after)];
  let changes: unknown[] | undefined;
  for (let index = 0; index < members.length; index++) {
    if (earlier[index] === members[index]) continue;
    const change = diffValues(earlier[index], members[index]);
    if (change !== undefined) (changes ??= []).push(index, change);
  }
  return changes;
}

/** What did not change is shared with `value`, so identity tells a reader what did. */
export function patchValue<Value>(value: Value, delta: ValueDelta): Value {
  if (!Array.isArray(delta)) return delta as Value;
  if (delta.length === 1 || !isContainer(value)) return delta[0] as Value;

  const members = [...membersOf(value)];
  for (let at = 0; at < delta.length; at += 2) {
    const index = delta[at] as number;
    members[index] = patchValue(members[index], delta[at + 1] as ValueDelta);
  }
  if (Array.isArray(value)) return members as Value;
  return Object.fromEntries(Object.keys(value).map((key, index) => [key, members[index]])) as Value;
}
