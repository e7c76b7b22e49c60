import { randomUUID } from 'node:crypto';
import type { NotificationKind } from '../../contract/work/notifications.js';
import type { Subject } from '../../contract/work/subject.js';
import type { Platform } from '../platform/platform.js';
import { subjectValues } from '../platform/subjects/subject-columns.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { mailNotification } from './mail-notification.js';
import { type NotificationRow, notifications, type Recipient } from './tables.js';

interface HeldAnswer extends Pick<NotificationRow, 'priority' | 'conversationId'> {
  id: string;
  askerId: string;
}

/** The list of notifications looks at no more than two. */
type Audiences = [Recipient] | [Recipient, Recipient];

const OVERSEERS: Audiences = ['org_admin', 'enterprise_oversight'];

function audienceOf(kind: NotificationKind, userId: string | undefined): Audiences {
  const audiences: Record<NotificationKind, Audiences> = {
    held: ['enterprise_oversight'],
    escalated: ['experts'],
    unattended: ['org_admin'],
    deadline_missed: OVERSEERS,
    expert_deadline_missed: ['org_admin', 'experts'],
    breach_flagged: OVERSEERS,
    expert_note: OVERSEERS,
    approved: [`user:${userId}`],
    rejected: [`user:${userId}`],
    entry_assigned: [`user:${userId}`],
    entry_due: [`user:${userId}`],
    task_assigned: [`user:${userId}`],
    task_due: [`user:${userId}`],
    row_assigned: [`user:${userId}`],
  };
  return audiences[kind];
}

/** Commits with the event that it tells of; the caller writes the audit entry. */
export async function notify(
  { jobs, settings }: Platform,
  tx: TenantWriter,
  kind: NotificationKind,
  {
    about,
    subject = about && { kind: 'held_answer', id: about.id },
    partId,
    note,
    to,
  }: { about?: HeldAnswer; subject?: Subject; partId?: string; note?: string; to?: string },
): Promise<string> {
  const { tenantId } = tx.scope;
  const id = randomUUID();
  await tx.db.insert(notifications).values({
    tenantId,
    id,
    kind,
    audience: audienceOf(kind, to ?? about?.askerId),
    exceptId: kind === 'held' || kind === 'escalated' ? about?.askerId : null,
    ...subjectValues(subject),
    partId,
    priority: about?.priority,
    conversationId: about?.conversationId,
    note: note === undefined ? null : tx.seal(notifications.note, id, note),
    createdAt: new Date(),
  });
  if (settings.SMTP_URL) await jobs.enqueue(tx, mailNotification, { id });
  return id;
}
