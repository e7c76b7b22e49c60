import { boolean, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { TASK_STATUSES, type Task } from '../../contract/tasks.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';

export const tasks = pgTable('tasks', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  assessmentId: uuid('assessment_id').notNull(),
  body: sealed<Pick<Task, 'clause' | 'title' | 'note'>>('body').notNull(),
  ownerId: text('owner_id').notNull(),
  status: text('status', { enum: TASK_STATUSES }).notNull(),
  dueDate: date('due_date').notNull(),
  remindDaysBefore: integer('remind_days_before'),
  reminded: boolean('reminded').notNull().default(false),
  createdAt: instant('created_at').notNull().defaultNow(),
});
