import { type DueItem, type DueList, endOfDay } from '../../../contract/work/due.js';
import { translator } from '../../../engine/text/translator.js';
import type { DueRequest } from '../../due/hooks.js';
import { can } from '../../platform/access/can.js';
import { isPast } from '../../platform/days.js';
import { assessments } from '../tables.js';
import { isOfFramework, readRecords } from './read-records.js';

/** The records whose expiry leaves a clause of an assessment with none. */
export async function dueRecords(request: DueRequest): Promise<DueList | undefined> {
  const { tx, people, language, until, ownerId, wants, limit } = request;
  if (!wants('record') || !can(tx.scope, 'assessment.read')) return undefined;
  const assessed = await tx.db.select({ id: assessments.id, framework: assessments.framework }).from(assessments);
  const records = (await readRecords(tx)).sort((a, b) => b.expiresOn.localeCompare(a.expiresOn));
  const served = new Set<string>();
  const items: DueItem[] = [];
  for (const { id, head, keys, expiresOn, by } of records) {
    const lastFor = keys.filter((key) => !served.has(key));
    for (const key of keys) served.add(key);
    const assessment = assessed.find(({ framework }) => lastFor.some((key) => isOfFramework(key, framework)));
    if (!assessment || expiresOn > until || (ownerId && ownerId !== by)) continue;
    items.unshift({
      source: 'record',
      id,
      title: head.fileName,
      detail: translator(language, 'assessment')('recordExpires'),
      at: endOfDay(expiresOn),
      isDay: true,
      overdue: isPast(expiresOn),
      owner: people.named(by),
      path: `/portal/assessments/${assessment.id}?tab=records`,
    });
  }
  return { items: items.slice(0, limit), total: items.length, overdue: items.filter(({ overdue }) => overdue).length };
}
