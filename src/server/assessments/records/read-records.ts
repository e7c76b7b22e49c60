import { eq } from 'drizzle-orm';
import { type OperatingRecord, RECORD_YEARS, yearsAfter } from '../../../contract/compliance/records.js';
import type { Knowledge } from '../../../engine/knowledge/knowledge.js';
import { labelOfKey } from '../../../engine/statement/word-statement.js';
import type { People } from '../../accounts/read-people.js';
import { can } from '../../platform/access/can.js';
import { isPast } from '../../platform/days.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { assessments, operatingRecords, type RecordHead } from '../tables.js';

export interface StoredRecord {
  id: string;
  head: RecordHead;
  fileId: string;
  subjectId: string | null;
  /** Of every clause that it serves. */
  keys: string[];
  expiresOn: string;
  by: string;
  at: Date;
}

/** All of the organisation's, the newest first. */
export async function readRecords({ db, unseal }: TenantReader): Promise<StoredRecord[]> {
  const { id, head, fileId, subjectId, attachedBy: by, attachedAt: at } = operatingRecords;
  const rows = await db
    .select({ id, sealed: head, fileId, subjectId, by, at, framework: assessments.framework })
    .from(operatingRecords)
    .leftJoin(assessments, eq(assessments.id, subjectId));
  return rows
    .map(({ sealed, framework, ...row }) => {
      const opened = unseal(head, row.id, sealed);
      const { clause, alsoFor = [], date, expiresOn = yearsAfter(date, RECORD_YEARS.usual) } = opened;
      return { ...row, head: opened, expiresOn, keys: clause ? [`${framework}:${clause}`, ...alsoFor] : alsoFor };
    })
    .sort((a, b) => b.head.date.localeCompare(a.head.date) || b.at.getTime() - a.at.getTime());
}

export const isOfFramework = (key: string, framework: string): boolean => key.startsWith(`${framework}:`);

/** The keys of the clauses that are shown to operate today. */
export const operatingKeys = (records: readonly StoredRecord[]): Set<string> =>
  new Set(records.flatMap(({ keys, expiresOn }) => (isPast(expiresOn) ? [] : keys)));

export function presentRecord(
  { scope }: TenantReader,
  { id, head, keys, expiresOn, by, at }: StoredRecord,
  knowledge: Knowledge,
  people: People,
): OperatingRecord {
  const { fileName, sha256, bytes, date, note, source } = head;
  const isOwn = !source && can(scope, 'record.remove', { ownerId: by });
  return {
    ...{ id, fileName, sha256, bytes, date, note, source, expiresOn },
    expired: isPast(expiresOn),
    serves: keys.map((key) => ({ key, label: labelOfKey(knowledge, key) })),
    by: people.named(by),
    at: at.toISOString(),
    canChange: isOwn,
    canRemove: isOwn || (source !== undefined && source !== 'minutes' && can(scope, 'approval.withdraw')),
  };
}
