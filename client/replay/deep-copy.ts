/**
 * Like `structuredClone`, but instances keep their class, and what is frozen is shared with all that
 * it holds. `copies` says what stands for an object in the copy: it may name some beforehand, and it
 * keeps what was one object from becoming two.
 */
export function deepCopy<Value>(value: Value, copies: Map<unknown, unknown>): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  if (ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map) {
    copies.set(value, structuredClone(value));
  } else if (Array.isArray(value)) {
    copies.set(
      value,
      value.map((item: unknown) => deepCopy(item, copies)),
    );
  } else {
    const copy = Object.create(Object.getPrototypeOf(value) as object) as typeof value;
    // Known before its fields are copied, since one of them may lead back to it.
    copies.set(value, copy);
    for (const key in value) copy[key] = deepCopy(value[key], copies);
  }
  return copies.get(value) as Value;
}
