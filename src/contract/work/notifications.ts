import { z } from 'zod';
import { PRIORITIES } from '../chat/answer.js';
import { namedSubjectSchema } from './subject.js';

export const NOTIFICATION_KINDS = [
  'held',
  'escalated',
  'unattended',
  'deadline_missed',
  'expert_deadline_missed',
  'breach_flagged',
  'expert_note',
  'approved',
  'rejected',
  'entry_assigned',
  'entry_due',
  'task_assigned',
  'task_due',
  'row_assigned',
] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

const notificationSchema = z.object({
  id: z.string(),
  kind: z.enum(NOTIFICATION_KINDS),
  /** Absent for an expert's note, which is about the organisation. */
  subject: namedSubjectSchema.optional(),
  organizationName: z.string(),
  /** The subject's id, if it is a held answer. */
  requestId: z.string().nullable(),
  priority: z.enum(PRIORITIES).nullable(),
  /** What an expert wrote to the organisation. */
  note: z.string().optional(),
  /** The page that shows the subject, whatever has become of it. */
  path: z.string(),
  createdAt: z.string(),
  read: z.boolean(),
});
export type Notification = z.infer<typeof notificationSchema>;

/** GET /api/notifications, newest first. POST /api/notifications/read marks all up to `until` as read. */
export const notificationsReplySchema = z.object({ notifications: z.array(notificationSchema), unread: z.number() });
export type NotificationsReply = z.infer<typeof notificationsReplySchema>;

export const markReadSchema = z.object({ until: z.iso.datetime() });
