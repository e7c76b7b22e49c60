import type { NotificationClause } from '../../contract/oversight/human-review.js';
import { clauseLabel } from '../../engine/answer/cite-clause.js';
import type { Knowledge } from '../../engine/knowledge/knowledge.js';

/** Duties to report an incident within a set time. The list is the same for every incident, so it reveals nothing held. */
export const NOTIFICATION_CLAUSES = [
  'gdpr:Art. 33',
  'gdpr:Art. 34',
  'hipaa:164.404(b)',
  'hipaa:164.408',
  'nis2:Art. 23',
  'dora:Art. 19',
  'pipl:Art. 57',
];

export function notificationClauses(knowledge: Knowledge): NotificationClause[] {
  return NOTIFICATION_CLAUSES.flatMap((key) => knowledge.clauseAt(key) ?? []).map((clause) => ({
    framework: clause.framework,
    clause: clause.id,
    label: clauseLabel(knowledge, clause),
  }));
}
