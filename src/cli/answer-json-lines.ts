import { createInterface } from 'node:readline';
import type { z } from 'zod';

/**
 * Answers each line of standard input with one line of JSON, in order. A bad line gets an error line, so that the
 * others keep their places, and sets the exit status.
 */
export async function answerJsonLines<Schema extends z.ZodType>(
  schema: Schema,
  answer: (input: z.output<Schema>) => Promise<unknown>,
): Promise<void> {
  let number = 0;
  for await (const raw of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number += 1;
    const line = raw.trim();
    if (!line) continue;
    const input = parseLine(schema, line);
    if ('fault' in input) {
      process.exitCode = 1;
      console.log(JSON.stringify({ error: { code: 'invalid_input', message: `Line ${number}: ${input.fault}` } }));
    } else {
      console.log(JSON.stringify(await answer(input.value)));
    }
  }
}

function parseLine<Schema extends z.ZodType>(
  schema: Schema,
  line: string,
): { value: z.output<Schema> } | { fault: string } {
  try {
    const parsed = schema.safeParse(JSON.parse(line));
    if (parsed.success) return { value: parsed.data };
    return { fault: parsed.error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; ') };
  } catch {
    return { fault: 'not valid JSON' };
  }
}
