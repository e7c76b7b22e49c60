import { z } from 'zod';
import { messageSchema } from '../../contract/chat/messages.js';
import { usageSchema } from '../../contract/commerce/usage.js';
import { analysisSchema } from '../../contract/documents/analysis.js';
import { errorReplySchema } from '../../contract/errors.js';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Shapes that many replies hold. They are written once, and give generated clients their type names. */
const NAMED = { Analysis: analysisSchema, Error: errorReplySchema, Message: messageSchema, Usage: usageSchema };

const names = z.registry<{ id: string }>();
for (const [id, schema] of Object.entries(NAMED)) names.add(schema, { id });

const referenceTo = (name: string): string => `#/components/schemas/${name}`;

function simplify({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  // The format says the same in a word.
  if (jsonSchema.format) delete jsonSchema.pattern;
  // A client must not break on a field that a later release adds.
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
}

function convert(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const text = JSON.stringify(
    z.toJSONSchema(schema, { io, metadata: names, unrepresentable: 'any', override: simplify }),
  );
  return JSON.parse(text.replaceAll('#/$defs/', referenceTo('')));
}

/** What a client sends is a schema's input, and what it receives is the output. */
export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema, $defs, ...converted } = convert(z.object({ value: schema }), io);
  return converted.properties?.value as JsonSchema;
}

export function namedSchemas(): Record<string, JsonSchema> {
  return convert(z.object(NAMED), 'output').$defs ?? {};
}
