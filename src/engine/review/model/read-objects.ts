import type { z } from 'zod';

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Every whole JSON object of a shape in a reply, however it is wrapped in prose, fences or arrays, or cut short. */
export function readObjects<Schema extends z.ZodType>(reply: string, schema: Schema): z.output<Schema>[] {
  const found: z.output<Schema>[] = [];
  const open: number[] = [];
  // Strings are matched so that a brace inside one is passed over.
  for (const { 0: token, index } of reply.matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
    if (token === '{') open.push(index);
    const start = token === '}' ? open.pop() : undefined;
    const read = start === undefined ? undefined : schema.safeParse(parse(reply.slice(start, index + 1)));
    if (read?.success) found.push(read.data);
  }
  return found;
}
