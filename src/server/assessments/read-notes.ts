import { eq } from 'drizzle-orm';
import { isAbout } from '../platform/subjects/subject-columns.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { assessmentDecisions, type DecisionBody, operatingRecords, type RecordHead } from './tables.js';

interface Signed {
  id: string;
  by: string;
  at: Date;
}

/** By clause id. */
export async function readDecisions(
  { db, unseal }: TenantReader,
  assessmentId: string,
): Promise<Map<string, DecisionBody & Signed>> {
  const rows = await db.select().from(assessmentDecisions).where(eq(assessmentDecisions.assessmentId, assessmentId));
  return new Map(
    rows.map(({ id, body, decidedBy: by, decidedAt: at }) => {
      const decision = unseal(assessmentDecisions.body, id, body);
      return [decision.clause, { ...decision, id, by, at }];
    }),
  );
}

/** The newest first. */
export async function readRecords(
  { db, unseal }: TenantReader,
  assessmentId: string,
): Promise<(RecordHead & Signed)[]> {
  const { id, head, attachedBy: by, attachedAt: at } = operatingRecords;
  const rows = await db
    .select({ id, head, by, at })
    .from(operatingRecords)
    .where(isAbout(operatingRecords, { kind: 'assessment', id: assessmentId }));
  return rows
    .map(({ head: stored, ...row }) => ({ ...row, ...unseal(head, row.id, stored) }))
    .sort((a, b) => b.date.localeCompare(a.date) || b.at.getTime() - a.at.getTime());
}
