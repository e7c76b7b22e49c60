import { expect, test } from 'vitest';
import { z } from 'zod';
import { FEATURES } from './app.js';

function* unbounded(schema, path) {
  const { type, maxLength, maxItems, format, items, properties = {}, propertyNames } = schema;
  if (type === 'string' && (maxLength ?? format ?? schema.enum ?? schema.const) === undefined) yield path;
  if (type === 'array' && maxItems === undefined) yield path;
  if (propertyNames) yield* unbounded(propertyNames, `${path} (its keys)`);
  const choices = [schema.anyOf, schema.oneOf, schema.allOf, items, schema.additionalProperties].flat();
  for (const inner of choices.filter(Boolean)) yield* unbounded(inner, path);
  for (const [name, inner] of Object.entries(properties)) yield* unbounded(inner, `${path}.${name}`);
}

/** A query's switch arrives as one of a few words. */
function markSwitches({ zodSchema, jsonSchema }) {
  if (zodSchema.def.out?.type === 'boolean') jsonSchema.type = 'boolean';
}

test('every text and list in a body or query has a greatest length', () => {
  const describe = (schema) => z.toJSONSchema(schema, { io: 'input', override: markSwitches });
  const inputs = FEATURES.flatMap(({ routes = [] }) => routes).flatMap(({ method, url, query, body }) =>
    [query, body].filter(Boolean).map((schema) => [describe(schema), `${method} ${url} `]),
  );
  expect(inputs.flatMap(([schema, route]) => [...unbounded(schema, route)])).toEqual([]);
  expect([...unbounded(describe(z.object({ tags: z.array(z.string()).nullish() })), '')]).toEqual(['.tags', '.tags']);
});
