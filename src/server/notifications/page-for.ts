import { can } from '../platform/access/can.js';
import type { Asker } from '../platform/access/rule.js';
import type { NotificationRow } from './tables.js';

/** Where this reader finds what a notification is about. */
export function pageFor({ kind, audience, conversationId, subjectId }: NotificationRow, reader: Asker): string {
  if (kind === 'approved' || kind === 'rejected') return `/portal/chat?chat=${conversationId}`;
  if (kind === 'task_assigned' || kind === 'task_due')
    return subjectId ? `/portal/tasks?task=${subjectId}` : '/portal/tasks';
  if (!subjectId) return '/portal/dashboard';
  if (audience.includes('experts') && can(reader, 'heldAnswer.reviewAsExpert'))
    return `/expert/hitl-review?item=${subjectId}`;
  return `/portal/hitl-review?item=${subjectId}`;
}
