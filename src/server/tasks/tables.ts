import { boolean, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { REPEATS, TASK_STATUSES, type Task } from '../../contract/work/tasks.js';
import { instant, sealed, tenantId } from '../platform/db/columns.js';
import { subjectColumns } from '../platform/subjects/subject-columns.js';

export const tasks = pgTable('tasks', {
  tenantId: tenantId(),
  id: uuid('id').notNull(),
  ...subjectColumns(),
  body: sealed<Pick<Task, 'clause' | 'title' | 'note'>>('body').notNull(),
  ownerId: text('owner_id').notNull(),
  status: text('status', { enum: TASK_STATUSES }).notNull(),
  dueDate: date('due_date').notNull(),
  remindDaysBefore: integer('remind_days_before'),
  repeat: text('repeat', { enum: REPEATS }),
  /** The due date that the series is counted from. */
  repeatsFrom: date('repeats_from'),
  reminded: boolean('reminded').notNull().default(false),
  revision: integer('revision').notNull().default(1),
  changedBy: text('changed_by'),
  createdAt: instant('created_at').notNull().defaultNow(),
});
