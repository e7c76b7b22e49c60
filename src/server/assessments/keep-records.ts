import { randomUUID } from 'node:crypto';
import { and, eq, type SQL } from 'drizzle-orm';
import { MAX_RECORDS_PER_CLAUSE, type RecordFields } from '../../contract/assessments.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError, notFound } from '../platform/api-error.js';
import { dayOf } from '../platform/days.js';
import { type OpenFile, openFile } from '../platform/files/read-file.js';
import { keepFile, type ReceivedFile } from '../platform/files/write-file.js';
import { isAbout } from '../platform/subjects/subject-columns.js';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { auditedClause, findingAt, type OpenAssessment } from './open-assessment.js';
import { readRecords } from './read-notes.js';
import { operatingRecords } from './tables.js';
import { updateStanding } from './update-standing.js';

/** It is already tomorrow somewhere. */
const AHEAD_OF_UTC = 14 * 3_600_000;

const isRecord = (assessmentId: string, id: string): SQL | undefined =>
  and(isAbout(operatingRecords, { kind: 'assessment', id: assessmentId }), eq(operatingRecords.id, id));

export async function attachRecord(
  tx: TenantWriter,
  assessment: OpenAssessment,
  { file, fields: { clause, date, note } }: ReceivedFile<RecordFields>,
): Promise<void> {
  const { fileName, sha256, bytes } = file;
  findingAt(assessment, clause);
  if (bytes === 0) throw new ApiError('invalid_request', 'The file is empty, so it shows nothing.');
  if (date > dayOf(Date.now() + AHEAD_OF_UTC)) {
    throw new ApiError('invalid_request', 'A record cannot be dated in the future.');
  }
  const attached = (await readRecords(tx, assessment.id)).filter((record) => record.clause === clause);
  if (attached.length >= MAX_RECORDS_PER_CLAUSE) {
    throw new ApiError('conflict', `A clause has at most ${MAX_RECORDS_PER_CLAUSE} records. Remove one first.`);
  }
  const id = randomUUID();
  const head = { clause, date, note: redactForStorage(note), fileName, sha256, bytes };
  await tx.db.insert(operatingRecords).values({
    tenantId: tx.scope.tenantId,
    id,
    subjectKind: 'assessment',
    subjectId: assessment.id,
    head: tx.seal(operatingRecords.head, id, head),
    fileId: await keepFile(tx, file),
    attachedBy: tx.scope.actor.id,
  });
  tx.audit('record.attached', id, { assessmentId: assessment.id, clause: auditedClause(assessment, clause), date });
  await updateStanding(tx, assessment);
}

export async function removeRecord(tx: TenantWriter, assessment: OpenAssessment, id: string): Promise<void> {
  const record = (await readRecords(tx, assessment.id)).find((it) => it.id === id);
  if (!record) throw notFound('Record');
  assertCan(tx.scope, 'record.remove', { ownerId: record.by });
  await tx.db.delete(operatingRecords).where(isRecord(assessment.id, id));
  tx.audit('record.removed', id, { assessmentId: assessment.id, clause: auditedClause(assessment, record.clause) });
  await updateStanding(tx, assessment);
}

export async function openRecordFile(tx: TenantReader, assessmentId: string, id: string): Promise<OpenFile> {
  const [row] = await tx.db.select().from(operatingRecords).where(isRecord(assessmentId, id));
  if (!row) throw notFound('Record');
  return openFile(tx, row.fileId);
}
