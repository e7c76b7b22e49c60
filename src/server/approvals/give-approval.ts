import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Subject } from '../../contract/work/subject.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { isAbout } from '../platform/subjects/subject-columns.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { type ApprovalBody, approvals } from './tables.js';

const isOf = (subject: Subject, version: number) => and(isAbout(approvals, subject), eq(approvals.version, version));

/** Records that the caller approves a version. The subject's feature has checked that it exists, and audits it. */
export async function giveApproval(
  tx: TenantWriter,
  subject: Subject,
  { version, note, digest }: ApprovalBody & { version: number },
): Promise<string> {
  assertCan(tx.scope, 'approval.give');
  if ((await tx.db.$count(approvals, isOf(subject, version))) > 0) {
    throw new ApiError('conflict', 'alreadyApproved');
  }
  const id = randomUUID();
  await tx.db.insert(approvals).values({
    tenantId: tx.scope.tenantId,
    id,
    subjectKind: subject.kind,
    subjectId: subject.id,
    version,
    body: tx.seal(approvals.body, id, { note, digest }),
    approvedBy: tx.scope.actor.id,
  });
  return id;
}

/** Returns the id of the approval that stood, if one did; the subject's feature then audits it. */
export async function withdrawApproval(
  tx: TenantWriter,
  subject: Subject,
  version: number,
): Promise<string | undefined> {
  assertCan(tx.scope, 'approval.withdraw');
  const [standing] = await tx.db.select({ id: approvals.id }).from(approvals).where(isOf(subject, version));
  if (standing) await tx.db.delete(approvals).where(eq(approvals.id, standing.id));
  return standing?.id;
}
