import { z } from 'zod';
import { PLAN_IDS } from './commerce/plans.js';
import { modelStateSchema } from './status.js';

export const systemSettingsSchema = z.object({
  backupSchedule: z.enum(['off', 'daily', 'weekly']),
  /** Null keeps every entry. */
  auditRetentionDays: z.number().int().min(30).max(36_500).nullable(),
});
export type SystemSettings = z.infer<typeof systemSettingsSchema>;

/** GET /api/system. */
export const systemSchema = z.object({
  settings: systemSettingsSchema,
  backups: z.object({
    folder: z.string(),
    lastAt: z.string().nullable(),
    /** The size of the last one, if it was read back. */
    verifiedBytes: z.number().nullable(),
    /** Why the latest attempt failed. */
    fault: z.string().nullable(),
    /** In the folder as this server sees it; the newest first. */
    kept: z.array(z.object({ name: z.string(), bytes: z.number(), at: z.string() })),
  }),
  health: z.object({
    database: z.enum(['embedded', 'postgres']),
    databaseBytes: z.number(),
    memoryBytes: z.number(),
    startedAt: z.string(),
    models: modelStateSchema,
    /** In the last day. */
    failedJobs: z.number(),
  }),
  providers: z.object({ chatModel: z.string().nullable(), webSearch: z.boolean(), mail: z.boolean() }),
  /** Every organisation, and each personal account that is not on Free. */
  plans: z.array(z.object({ name: z.string(), target: z.string(), plan: z.enum(PLAN_IDS) })),
});
export type System = z.infer<typeof systemSchema>;

export const planGrantSchema = z.object({
  /** An organisation's id, or a personal account's e-mail address. */
  target: z.string().trim().min(1).max(320),
  plan: z.enum(PLAN_IDS),
});
export type PlanGrant = z.infer<typeof planGrantSchema>;

export const providerTestSchema = z.object({
  ok: z.boolean(),
  milliseconds: z.number(),
  message: z.string().optional(),
});
export type ProviderTest = z.infer<typeof providerTestSchema>;
