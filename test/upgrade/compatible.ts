import { expect } from 'vitest';

/** Matches a value that has all that the old one had. Objects may gain fields, and lists items. */
export function atLeast(old) {
  if (Array.isArray(old)) return expect.arrayContaining(old.map(atLeast));
  if (old === null || typeof old !== 'object') return old;
  const fields = Object.entries(old).map(([name, value]) => [name, atLeast(value)]);
  return expect.objectContaining(Object.fromEntries(fields));
}

/** A line for each way in which a program written for the old OpenAPI document would now fail. */
export function breakingChanges(old, now) {
  const current = operationsOf(now);
  return [...operationsOf(old)].flatMap(([name, was]) => {
    const is = current.get(name);
    if (!is) return [`${name} is gone`];
    const lostWaysIn = was.waysIn.filter((way) => !is.waysIn.includes(way));
    return [
      ...lostWaysIn.map((way) => `${name} no longer lets in [${way}]`),
      ...schemaChanges(was.request, is.request, 'request', `${name} request`),
      ...Object.entries(was.responses).flatMap(([status, schema]) =>
        schemaChanges(schema, is.responses[status], 'response', `${name} ${status}`),
      ),
    ];
  });
}

function operationsOf({ paths, security }) {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const ways = operation.security ?? security;
      const responses = Object.entries(operation.responses);
      return [
        `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`,
        {
          waysIn: ways.length > 0 ? ways.map((way) => Object.keys(way).sort().join()) : [''],
          request: requestOf(operation),
          responses: Object.fromEntries(responses.map(([key, body]) => [key, schemaOf(body)])),
        },
      ];
    }),
  );
  return new Map(operations);
}

const schemaOf = ({ content }) => content?.['application/json']?.schema ?? {};

/** Its parameters and its body as one schema. A caller knows those of the path only by their order. */
function requestOf({ parameters = [], requestBody }) {
  const inPath = parameters.filter((parameter) => parameter.in === 'path');
  const parts = parameters.map((parameter) => ({
    ...parameter,
    name: parameter.in === 'path' ? `path${inPath.indexOf(parameter)}` : parameter.name,
  }));
  if (requestBody) parts.push({ ...requestBody, name: 'body', schema: schemaOf(requestBody) });
  return {
    properties: Object.fromEntries(parts.map(({ name, schema }) => [name, schema])),
    required: parts.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** Whatever may be sent must be understood: an old request by this server, its response by an old program. */
function schemaChanges(old, now, side, at) {
  if (!now) return [`${at} is gone`];
  const formsOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];
  const [sent, understood] = side === 'request' ? [old, now] : [now, old];
  return formsOf(sent).flatMap((form) => {
    const attempts = formsOf(understood).map((other) =>
      side === 'request' ? formChanges(form, other, side, at) : formChanges(other, form, side, at),
    );
    return attempts.sort((a, b) => a.length - b.length)[0];
  });
}

function formChanges(old, now, side, at) {
  const [sent, understood] = side === 'request' ? [old, now] : [now, old];
  const faults = {
    'has another type': understood.type && sent.type !== understood.type,
    'differs in taking null': understood.type && sent.nullable && !understood.nullable,
    'has lost a choice': now.enum && old.enum?.some((value) => !now.enum.includes(value)),
    'takes less': side === 'request' && isNarrowed(old, now),
    'has another default': side === 'request' && 'default' in old && old.default !== now.default,
  };
  return [
    ...Object.keys(faults).flatMap((fault) => (faults[fault] ? `${at} ${fault}` : [])),
    ...(understood.required ?? [])
      .filter((name) => !sent.required?.includes(name))
      .map((name) => `${at}.${name} is expected, and may be missing`),
    ...Object.entries(old.properties ?? {}).flatMap(([name, schema]) =>
      schemaChanges(schema, now.properties?.[name], side, `${at}.${name}`),
    ),
    ...['items', 'additionalProperties'].flatMap((key) =>
      typeof old[key] === 'object' ? schemaChanges(old[key], now[key], side, `${at}[]`) : [],
    ),
  ];
}

function isNarrowed(old, now) {
  return (
    ['minimum', 'minLength', 'minItems'].some((key) => now[key] > (old[key] ?? -Infinity)) ||
    ['maximum', 'maxLength', 'maxItems'].some((key) => now[key] < (old[key] ?? Infinity)) ||
    ['pattern', 'format'].some((key) => key in now && now[key] !== old[key]) ||
    ('enum' in now && !('enum' in old))
  );
}
