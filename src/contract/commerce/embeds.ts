import { z } from 'zod';
import { MANAGER_IDS } from '../chat/managers.js';

/** An origin goes into a header, so only the plainest form is let through. */
const originSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(200)
  .regex(/^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?\/?$/, 'must be like https://www.example.com, with no path')
  .overwrite((origin) => origin.replace(/\/$/, ''));

/** POST /api/embeds and PUT /api/embeds/:id. */
export const embedInputSchema = z.object({
  name: z.string().trim().min(1, 'is empty').max(60),
  greeting: z.string().trim().max(300),
  origins: z.array(originSchema).min(1, 'is empty').max(20),
});
export type EmbedInput = z.infer<typeof embedInputSchema>;

export const embedSchema = embedInputSchema.extend({ id: z.string() });
export type Embed = z.infer<typeof embedSchema>;

/** POST /api/embed-sessions. With an earlier `token`, the visitor keeps their conversations. */
export const embedSessionRequestSchema = z.object({
  instance: z.string().max(100),
  department: z.string().max(100).nullish(),
  token: z.string().max(300).nullish(),
});

export const embedSessionSchema = z.object({
  /** Goes in the `x-embed-token` header of every later call. */
  token: z.string(),
  name: z.string(),
  greeting: z.string(),
  manager: z.enum(MANAGER_IDS).optional(),
});
export type EmbedSession = z.infer<typeof embedSessionSchema>;
