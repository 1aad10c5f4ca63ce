import fc from 'fast-check';

/** `FUZZ_SEED` tries other values, and `FUZZ_SCALE` that many times as many. */
export function runs(count) {
  const { FUZZ_SEED = 1, FUZZ_SCALE = 1 } = process.env;
  return { seed: Number(FUZZ_SEED), numRuns: count * Number(FUZZ_SCALE) };
}

export const bytes = fc.uint8Array({ maxLength: 300, size: 'max' });

const oddValue = fc.oneof(
  fc.constantFrom(0, 1, -1, 0.5, 81, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308),
  fc.constantFrom(null, true, false, '', '__proto__', 'constructor', '\0', '\ud800'),
  fc.jsonValue({ maxDepth: 2 }),
);

const change = fc.record({
  /** At each level, which child to go into. */
  path: fc.array(fc.nat(), { minLength: 1, maxLength: 5, size: 'max' }),
  kind: fc.constantFrom('replace', 'nudge', 'drop', 'repeat'),
  odd: oddValue,
});

const isContainer = (value) => value instanceof Object && Object.keys(value).length > 0;

function nudged(value) {
  if (typeof value === 'number') return value + 1;
  if (typeof value === 'string') return value.slice(1);
  return Array.isArray(value) ? value.toReversed() : !value;
}

function changed(value, { path: [step, ...path], kind, odd }) {
  const entries = Object.entries(value);
  const at = step % entries.length;
  const [key, child] = entries[at];
  const replacements =
    path.length > 0 && isContainer(child)
      ? [[key, changed(child, { path, kind, odd })]]
      : {
          replace: [[key, odd]],
          nudge: [[key, nudged(child)]],
          drop: [],
          repeat: [entries[at], [String(JSON.stringify(odd)).replaceAll('"', ''), child]],
        }[kind];
  entries.splice(at, 1, ...replacements);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A valid value with up to three of its parts changed. */
export function nearValue(valid) {
  return fc
    .tuple(valid, fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([value, changes]) =>
      changes.reduce((last, how) => (isContainer(last) ? changed(last, how) : last), value),
    );
}

/** A valid text with up to three stretches cut out or typed over. */
export function nearText(valid, typed = fc.string({ unit: 'binary', maxLength: 3 })) {
  const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 10, Infinity), typed);
  return fc.tuple(valid, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([text, edits]) =>
    edits.reduce((last, [place, cut, added]) => {
      const at = place % (last.length + 1);
      return last.slice(0, at) + added + last.slice(at + cut);
    }, text),
  );
}

export const decoded = (arbitrary) => arbitrary.map((data) => new TextDecoder().decode(data));
