import { z } from 'zod';

/** Questions and reviews wait while the models load or download, and are refused while they are `unavailable`. */
export const modelStateSchema = z.object({
  status: z.enum(['loading', 'downloading', 'ready', 'unavailable']),
  /** While downloading: how much of the current model has arrived, from 0 to 1. */
  share: z.number().optional(),
  /** While unavailable: the cause and the remedy. */
  problem: z.string().optional(),
});
export type ModelState = z.infer<typeof modelStateSchema>;

/** Sent each second on a stream whose request waits for the models. */
export type ModelsEvent = { type: 'models' } & ModelState;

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
