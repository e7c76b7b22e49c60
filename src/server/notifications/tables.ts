import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Role } from '../../contract/accounts/roles.js';
import { PRIORITIES } from '../../contract/chat/answer.js';
import { NOTIFICATION_KINDS } from '../../contract/work/notifications.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';
import { subjectColumns } from '../platform/subjects/subject-columns.js';

/** Holders of a role in the tenant, one of its users, or the experts of all tenants. */
export type Recipient = Role | `user:${string}` | 'experts';

/** Addressed to roles and not to people, so that whoever loses a role loses its notifications too. */
export const notifications = pgTable('notifications', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  kind: text('kind', { enum: NOTIFICATION_KINDS }).notNull(),
  audience: text('audience').array().$type<Recipient[]>().notNull(),
  /** An asker is not called to review their own question. */
  exceptId: text('except_id'),
  ...subjectColumns(),
  /** A place inside the subject, such as a questionnaire's row. */
  partId: uuid('part_id'),
  priority: text('priority', { enum: PRIORITIES }),
  conversationId: uuid('conversation_id'),
  note: sealed<string>('note'),
  /** So that a retry does not write to anyone twice. */
  mailedTo: text('mailed_to').array().notNull().default([]),
  createdAt: instant('created_at').notNull(),
});
export type NotificationRow = typeof notifications.$inferSelect;

export const notificationReads = pgTable('notification_reads', {
  tenantId: tenantId(),
  userId: text('user_id').notNull(),
  readUntil: instant('read_until').notNull(),
});
