import type { SubjectKind } from '../../contract/work/subject.js';
import type { Platform } from '../platform/platform.js';
import { auditTitles } from '../platform/subjects/audit-titles.js';
import { nameSubjects } from '../platform/subjects/subject-source.js';
import type { AuditEntry } from '../platform/tables.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { isId } from './people-in.js';

/** A chat and a held answer are missing on purpose: their titles are their askers' words. */
const SUBJECT_KINDS: Record<string, SubjectKind> = {
  task: 'task',
  entry: 'register_entry',
  assessment: 'assessment',
  clause: 'assessment',
  pack: 'assessment',
  statement: 'assessment',
  minutes: 'management_review',
  questionnaire: 'questionnaire',
};

const nounOf = ({ action }: AuditEntry): string => action.slice(0, action.indexOf('.'));

/** What the entries' subjects are called now, by id. */
export async function readTitles(
  platform: Platform,
  tx: TenantReader,
  entries: AuditEntry[],
): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  for (const noun of new Set(entries.map(nounOf))) {
    const ids = entries
      .filter((entry) => nounOf(entry) === noun)
      .map(({ subject }) => subject)
      .filter(isId);
    for (const [id, title] of (await auditTitles.call(platform, { tx, noun, ids })).flat()) titles.set(id, title);
    const kind = SUBJECT_KINDS[noun];
    const subjects = kind ? ids.map((id) => ({ kind, id })) : [];
    for (const { id, name } of subjects.map(await nameSubjects(platform, tx, subjects))) if (name) titles.set(id, name);
  }
  return titles;
}
