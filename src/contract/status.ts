import { z } from 'zod';

/** In every state but `ready`, search and review match words only. */
export const modelStateSchema = z.object({
  status: z.enum(['loading', 'downloading', 'ready', 'unavailable']),
  /** While downloading: how much of the current model has arrived, from 0 to 1. */
  share: z.number().optional(),
});
export type ModelState = z.infer<typeof modelStateSchema>;

/** GET /api/status. */
export const statusSchema = z.object({
  assistantName: z.string(),
  models: modelStateSchema,
  standards: z.array(z.object({ id: z.string(), name: z.string(), aliases: z.array(z.string()) })),
  /** The kind of language model that writes answers; with `none`, nothing leaves this server. */
  provider: z.enum(['none', 'hosted', 'compatible']),
  /** Whether a search service is configured. */
  webSearch: z.boolean(),
  /** Whether a speech service is. */
  speech: z.boolean(),
  /** Started with `serve --demo`. */
  demo: z.boolean(),
});
export type Status = z.infer<typeof statusSchema>;
