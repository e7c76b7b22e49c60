import { z } from 'zod';
import { clauseKeySchema } from '../knowledge/catalogue-schema.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { periodSchema } from './periods.js';

export const INCIDENT_EVENTS = [
  'personal-data-breach',
  'security-incident',
  'exploited-vulnerability',
  'ai-incident',
] as const;
export const REQUEST_EVENTS = [
  'access-request',
  'correction-request',
  'erasure-request',
  'portability-request',
  'restriction-request',
  'objection',
] as const;
export type DeadlineEvent = (typeof INCIDENT_EVENTS)[number] | (typeof REQUEST_EVENTS)[number];

/** Later moments that start a clock of their own. */
export const MILESTONES = ['classified', 'foundMaterial', 'fixAvailable'] as const;
export type Milestone = (typeof MILESTONES)[number];

const word = z.string().min(1);

const ruleSchema = z
  .strictObject({
    id: word,
    events: z.array(z.enum([...INCIDENT_EVENTS, ...REQUEST_EVENTS])).min(1),
    /** Under HIPAA, a covered entity counts as the controller and a business associate as the processor. */
    role: z.enum(['controller', 'processor']).optional(),
    clause: clauseKeySchema,
    ref: word.optional(),
    /** The text that sets the period, where the clause only mentions it. */
    source: word.optional(),
    since: z.iso.date().optional(),
    duty: word,
    recipient: word,
    condition: word,
    period: periodSchema.optional(),
    pace: word.optional(),
    startsAt: z.enum([...MILESTONES, 'yearEnd']).optional(),
    /** The id of an earlier row, whose report starts this clock. */
    follows: word.optional(),
    /** A second clock. Whichever ends first counts. */
    sooner: z.strictObject({ period: periodSchema, startsAt: z.enum(MILESTONES) }).optional(),
    endsOnWorkingDay: z.boolean().default(false),
    extension: z.strictObject({ period: periodSchema, condition: word }).optional(),
    unconfirmed: z.boolean().default(false),
  })
  .refine(({ period, pace }) => !period !== !pace, 'A row has either a period or a pace')
  .refine(
    ({ period, extension }) => !extension || extension.period.unit === period?.unit,
    'An extension has the unit of its period',
  );
export type DeadlineRule = z.infer<typeof ruleSchema>;

const rulesSchema = ruleSchema
  .array()
  .refine((rows) => new Set(rows.map(({ id }) => id)).size === rows.length, 'Ids are unique')
  .refine(
    (rows) => rows.every(({ follows }, at) => !follows || rows.slice(0, at).some(({ id }) => id === follows)),
    '`follows` names an earlier row',
  );

let rules: DeadlineRule[] | undefined;

export function loadDeadlineRules(): DeadlineRule[] {
  rules ??= readContentFile(packagePath('content/decisions/deadlines.yaml'), rulesSchema);
  return rules;
}

export const frameworkOfKey = (clauseKey: string): string => clauseKey.slice(0, clauseKey.indexOf(':'));
