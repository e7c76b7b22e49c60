import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { partOf } from '../../../contract/compliance/assessments.js';
import {
  MAX_CLAUSES_PER_RECORD,
  MAX_RECORDS_PER_CLAUSE,
  RECORD_YEARS,
  type RecordChange,
  type RecordFields,
  yearsAfter,
} from '../../../contract/compliance/records.js';
import type { Subject } from '../../../contract/work/subject.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import type { ApprovedCopy } from '../../../engine/report/approved-copy.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import { isAhead } from '../../platform/days.js';
import { type OpenFile, openFile } from '../../platform/files/read-file.js';
import { keepFile, type NewFile, type ReceivedFile } from '../../platform/files/write-file.js';
import type { Platform } from '../../platform/platform.js';
import { subjectValues } from '../../platform/subjects/subject-columns.js';
import type { TenantReader, TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { auditedClause, findingAt, type OpenAssessment, packPartsOf } from '../open-assessment.js';
import { assessments, operatingRecords, type RecordHead } from '../tables.js';
import { isOfFramework, readRecords, type StoredRecord } from './read-records.js';

function checkExpiry(date: string, expiresOn: string | undefined): void {
  if (!expiresOn || (expiresOn >= date && expiresOn <= yearsAfter(date, RECORD_YEARS.max))) return;
  throw new ApiError('invalid_request', 'recordExpiry');
}

/** Refuses further clauses unless an assessment would show the record there. */
async function checkClauses(platform: Platform, tx: TenantWriter, added: string[], total: number): Promise<void> {
  if (total > MAX_CLAUSES_PER_RECORD) {
    throw new ApiError('invalid_request', { key: 'tooManyRecordClauses', limit: MAX_CLAUSES_PER_RECORD });
  }
  const knowledge = await readKnowledge(platform, tx);
  const assessed = await tx.db.select({ framework: assessments.framework }).from(assessments);
  const records = await readRecords(tx);
  for (const key of added) {
    if (!knowledge.clauseAt(key)?.elements.length || !assessed.some(({ framework }) => isOfFramework(key, framework))) {
      throw new ApiError('invalid_request', 'recordClauseNotAssessed');
    }
    if (records.filter(({ keys }) => keys.includes(key)).length >= MAX_RECORDS_PER_CLAUSE) {
      throw new ApiError('conflict', { key: 'tooManyRecords', limit: MAX_RECORDS_PER_CLAUSE });
    }
  }
}

/** For a command that has checked the clauses, and audits it. Returns the record's id. */
export async function insertRecord(
  tx: TenantWriter,
  file: NewFile,
  { copy, ...about }: Omit<RecordHead, 'fileName' | 'sha256' | 'bytes'> & { copy?: ApprovedCopy },
  subject?: Subject,
): Promise<string> {
  const id = randomUUID();
  const { fileName, sha256, bytes } = file;
  await tx.db.insert(operatingRecords).values({
    tenantId: tx.scope.tenantId,
    id,
    ...subjectValues(subject),
    head: tx.seal(operatingRecords.head, id, { ...about, note: redactForStorage(about.note), fileName, sha256, bytes }),
    content: copy && tx.seal(operatingRecords.content, id, copy),
    fileId: await keepFile(tx, file),
    attachedBy: tx.scope.actor.id,
  });
  return id;
}

export async function attachRecord(
  tx: TenantWriter,
  assessment: OpenAssessment,
  { file, fields }: ReceivedFile<RecordFields>,
  platform: Platform,
): Promise<void> {
  const { clause, date, expiresOn, note } = fields;
  findingAt(assessment, clause);
  if (file.bytes === 0) throw new ApiError('invalid_request', 'emptyRecordFile');
  if (isAhead(date)) throw new ApiError('invalid_request', 'recordInFuture');
  checkExpiry(date, expiresOn);
  const further = (fields.alsoFor ?? '').split('\n').flatMap((line) => line.trim() || []);
  const keys = [...new Set([`${assessment.catalogue.id}:${clause}`, ...further])];
  await checkClauses(platform, tx, keys, keys.length);
  const about = { clause, alsoFor: keys.slice(1), date, expiresOn, note };
  const id = await insertRecord(tx, file, about, { kind: 'assessment', id: assessment.id });
  const audited = { assessmentId: assessment.id, clause: auditedClause(assessment, clause) };
  tx.audit('record.attached', id, { ...audited, date, count: keys.length });
}

async function findRecord(tx: TenantReader, { catalogue }: OpenAssessment, id: string): Promise<StoredRecord> {
  const record = (await readRecords(tx)).find((it) => it.id === id.toLowerCase());
  if (!record?.keys.some((key) => isOfFramework(key, catalogue.id))) throw notFound('record');
  return record;
}

/** From then on it belongs to no one assessment. */
async function serveClauses(tx: TenantWriter, { id, head }: StoredRecord, keys: string[], expiresOn = head.expiresOn) {
  const changed = tx.seal(operatingRecords.head, id, { ...head, clause: undefined, alsoFor: keys, expiresOn });
  await tx.db
    .update(operatingRecords)
    .set({ head: changed, ...subjectValues(undefined) })
    .where(eq(operatingRecords.id, id));
}

export async function changeRecord(
  tx: TenantWriter,
  assessment: OpenAssessment,
  { recordId, add, remove, expiresOn }: RecordChange & { recordId: string },
  platform: Platform,
): Promise<void> {
  const record = await findRecord(tx, assessment, recordId);
  assertCan(tx.scope, 'record.change', { ownerId: record.by });
  if (record.head.source) throw new ApiError('conflict', 'approvedCopyFixed');
  checkExpiry(record.head.date, expiresOn);
  const keys = [...new Set([...record.keys, ...add])].filter((key) => !remove.includes(key));
  if (keys.length === 0) throw new ApiError('invalid_request', 'recordNeedsClause');
  const added = keys.filter((key) => !record.keys.includes(key));
  await checkClauses(platform, tx, added, keys.length);
  await serveClauses(tx, record, keys, expiresOn);
  tx.audit('record.changed', record.id, { count: keys.length, expiresOn: expiresOn ?? record.expiresOn });
}

/** From every clause that it serves. */
export async function removeRecord(
  tx: TenantWriter,
  assessment: OpenAssessment,
  { recordId }: { recordId: string },
): Promise<void> {
  const { id, head, by } = await findRecord(tx, assessment, recordId);
  if (head.source === 'minutes') throw new ApiError('conflict', 'approvedCopyFixed');
  if (head.source) assertCan(tx.scope, 'approval.withdraw');
  assertCan(tx.scope, 'record.remove', { ownerId: by });
  await tx.db.delete(operatingRecords).where(eq(operatingRecords.id, id));
  tx.audit('record.removed', id, { assessmentId: assessment.id });
}

/** Before a framework's assessment is deleted: its attached records go too, unless they serve another. */
export async function releaseRecords(tx: TenantWriter, framework: string): Promise<void> {
  for (const record of await readRecords(tx)) {
    const left = record.keys.filter((key) => !isOfFramework(key, framework));
    if (record.head.source || left.length === record.keys.length) continue;
    if (left.length > 0) await serveClauses(tx, record, left);
    else await tx.db.delete(operatingRecords).where(eq(operatingRecords.id, record.id));
  }
}

export async function openRecordFile(tx: TenantReader, assessment: OpenAssessment, id: string): Promise<OpenFile> {
  const { head, fileId } = await findRecord(tx, assessment, id);
  if (!packPartsOf(assessment).includes(partOf(head))) assertCan(tx.scope, 'assessment.readWhole');
  return openFile(tx, fileId);
}
