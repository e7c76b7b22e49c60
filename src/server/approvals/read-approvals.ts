import { and, eq, inArray } from 'drizzle-orm';
import type { Approval } from '../../contract/work/approvals.js';
import type { SubjectKind } from '../../contract/work/subject.js';
import type { People } from '../accounts/read-people.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { approvals } from './tables.js';

export interface StoredApproval extends Approval {
  subjectId: string;
  digest: string;
}

/** The approvals of all subjects of a kind, or of those named, by rising version. */
export async function readApprovals(
  { db, unseal }: TenantReader,
  people: Pick<People, 'named'>,
  kind: SubjectKind,
  ids?: string[],
): Promise<StoredApproval[]> {
  const rows = await db
    .select()
    .from(approvals)
    .where(and(eq(approvals.subjectKind, kind), ids && inArray(approvals.subjectId, ids)))
    .orderBy(approvals.version);
  return rows.map(({ id, subjectId, version, body, approvedBy, approvedAt }) => ({
    id,
    subjectId,
    version,
    by: people.named(approvedBy),
    at: approvedAt.toISOString(),
    ...unseal(approvals.body, id, body),
  }));
}

/** The approval of each subject's highest approved version, by the subject's id. */
export async function readLatestApprovals(
  ...asked: Parameters<typeof readApprovals>
): Promise<Map<string, StoredApproval>> {
  return new Map((await readApprovals(...asked)).map((approval) => [approval.subjectId, approval]));
}
