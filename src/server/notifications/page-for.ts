import type { NotificationRow } from './tables.js';

/** The page that shows what a notification is about, whatever has become of it. */
export function pageFor({ kind, conversationId, subjectKind, subjectId, partId }: NotificationRow): string {
  if (kind === 'approved' || kind === 'rejected') return `/portal/chat?chat=${conversationId}`;
  if (subjectKind === 'held_answer') return `/portal/requests/${subjectId}`;
  if (subjectKind === 'register_entry') return `/portal/registers/entries/${subjectId}`;
  if (kind === 'entry_due') return '/portal/dashboard';
  if (subjectKind === 'task') return `/portal/tasks?task=${subjectId}`;
  if (subjectKind === 'questionnaire') return `/portal/questionnaires/${subjectId}${partId ? `?row=${partId}` : ''}`;
  // Notifications of release 0.1.0 did not record their task.
  return kind === 'expert_note' ? '/portal/dashboard' : '/portal/tasks';
}
