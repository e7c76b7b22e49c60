import { z } from 'zod';

export type Environment = Record<string, string | undefined>;

export const switchSetting = (fallback: boolean) => z.stringbool().default(fallback);
export const httpUrlSetting = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

/** Validates environment variables; an empty one counts as unset, as a copied `.env.example` leaves many. */
export function parseSettings<Schema extends z.ZodType>(schema: Schema, environment: Environment): z.output<Schema> {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `  ${path.join('.')}: ${message}`);
  throw new Error(`Some settings are not valid (see .env.example):\n${faults.join('\n')}`);
}
