import { z } from 'zod';
import { personSchema } from '../documents/library.js';
import { approvalRequestSchema, approvalSchema } from '../work/approvals.js';
import { MAX_NOTE_CHARACTERS } from '../work/tasks.js';

export const IMPLEMENTATIONS = ['implemented', 'partly', 'planned', 'not_started'] as const;
export type Implementation = (typeof IMPLEMENTATIONS)[number];

export const MAX_STATEMENT_BULK = 500;

/** What stands in the way of signing. `conflict`: the control is excluded, yet an open risk relies on it. */
export const STATEMENT_LACKS = ['reason', 'owner', 'implementation', 'conflict'] as const;

const statementRowSchema = z.object({
  clause: z.string(),
  title: z.string(),
  theme: z.string(),
  applicable: z.boolean(),
  /** Why it applies, or why not, ready to show. `entryId` is the risk's. */
  reasons: z.array(
    z.object({
      kind: z.enum(['risk', 'obligation', 'framework', 'stated']),
      text: z.string(),
      entryId: z.string().optional(),
    }),
  ),
  /** The reason that was typed into the Statement, or given for excluding it. */
  reason: z.string(),
  owner: personSchema.nullable(),
  implementation: z.enum(IMPLEMENTATIONS).nullable(),
  lacks: z.array(z.enum(STATEMENT_LACKS)),
  canExclude: z.boolean(),
  /** Its whole category is out of scope, so it cannot be changed alone. */
  isOutOfScope: z.boolean(),
  /** Changes whenever a person changes the row. */
  revision: z.string(),
});
export type StatementRow = z.infer<typeof statementRowSchema>;

/** GET /api/assessments/{id}/statement, and the reply to every change of it. */
export const statementSchema = z.object({
  /** The annex's controls where the framework has one, and otherwise every clause. */
  rows: z.array(statementRowSchema),
  /** The latest signed version while nothing has changed since; otherwise the one that signing would make. */
  version: z.number(),
  isSigned: z.boolean(),
  /** Of all that the rows say, in any language. */
  digest: z.string(),
  /** Oldest first. */
  signatures: z.array(approvalSchema),
  people: z.array(personSchema),
  canEdit: z.boolean(),
  canSign: z.boolean(),
});
export type Statement = z.infer<typeof statementSchema>;

export type StatementCounts = Record<Implementation | 'applicable' | 'excluded' | 'incomplete', number>;

/** For the screen and the files alike, so that they agree. */
export function countStatement(rows: readonly StatementRow[]): StatementCounts {
  const applicable = rows.filter((row) => row.applicable);
  const having = (wanted: Implementation) =>
    applicable.filter(({ implementation }) => implementation === wanted).length;
  return {
    applicable: applicable.length,
    excluded: rows.length - applicable.length,
    implemented: having('implemented'),
    partly: having('partly'),
    planned: having('planned'),
    not_started: having('not_started'),
    incomplete: rows.filter(({ lacks }) => lacks.length > 0).length,
  };
}

/** PATCH /api/assessments/{id}/statement. All rows change, or none; what is left out stays as it is. */
export const statementChangeSchema = z.object({
  rows: z
    .array(z.object({ clause: z.string().max(200), revision: z.string().max(100).optional() }))
    .min(1)
    .max(MAX_STATEMENT_BULK),
  change: z.strictObject({
    applicable: z.boolean().optional(),
    reason: z.string().trim().max(MAX_NOTE_CHARACTERS).optional().describe('Needed to exclude a control'),
    ownerId: z.string().max(100).optional(),
    implementation: z.enum(IMPLEMENTATIONS).optional(),
  }),
});
export type StatementChange = z.infer<typeof statementChangeSchema>;

/** POST /api/assessments/{id}/statement/sign. What is signed is the `digest` that was seen. */
export const signRequestSchema = approvalRequestSchema.extend({ digest: z.string().max(100) });
export type SignRequest = z.infer<typeof signRequestSchema>;
