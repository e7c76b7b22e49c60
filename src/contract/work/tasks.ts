import { z } from 'zod';
import { daySchema, personSchema, seenRevisionSchema } from '../documents/library.js';
import { namedSubjectSchema, subjectSchema } from './subject.js';

export const TASK_STATUSES = ['open', 'in_progress', 'done'] as const;
export type TaskStatus = (typeof TASK_STATUSES)[number];

export const REPEATS = ['weekly', 'monthly', 'quarterly', 'half_yearly', 'yearly'] as const;
export type Repeat = (typeof REPEATS)[number];

export const MAX_TITLE_CHARACTERS = 200;
export const MAX_NOTE_CHARACTERS = 2000;
export const MAX_TASKS = 5000;
export const REMINDER_DAYS = { usual: 3, max: 90 } as const;

export const taskSchema = z.object({
  id: z.string(),
  subject: namedSubjectSchema.optional(),
  /** The subject's id and name, if it is an assessment. */
  assessmentId: z.string().optional(),
  frameworkName: z.string().optional(),
  /** The part of the subject that it is about. */
  clause: z.string().optional(),
  title: z.string(),
  note: z.string(),
  owner: personSchema,
  dueDate: z.string(),
  /** The owner is reminded this many days before the due date; null for no reminder. */
  remindDaysBefore: z.number().nullable(),
  status: z.enum(TASK_STATUSES),
  /** Finishing it makes the next one. */
  repeat: z.enum(REPEATS).nullable(),
  overdue: z.boolean(),
  createdAt: z.string(),
  /** Rises with each change. */
  revision: z.number(),
  changedBy: personSchema.optional(),
});
export type Task = z.infer<typeof taskSchema>;

const taskFields = z.object({
  title: z.string().trim().min(1).max(MAX_TITLE_CHARACTERS),
  note: z.string().trim().max(MAX_NOTE_CHARACTERS),
  ownerId: z.string().max(100),
  dueDate: daySchema,
  remindDaysBefore: z.number().int().min(0).max(REMINDER_DAYS.max).nullable(),
  status: z.enum(TASK_STATUSES),
  repeat: z.enum(REPEATS).nullable(),
});

/** POST /api/tasks. With no assessment or subject, it stands alone. By default it has their title, and the caller owns it. */
export const newTaskSchema = taskFields.partial().extend({
  assessmentId: z.uuid().optional(),
  subject: subjectSchema.optional(),
  clause: z.string().max(200).optional(),
  dueDate: daySchema,
});
export type NewTask = z.infer<typeof newTaskSchema>;

/** PATCH /api/tasks/{id} */
export const taskChangeSchema = taskFields.partial().extend({ revision: seenRevisionSchema });
export type TaskChange = z.infer<typeof taskChangeSchema>;

/** GET /api/tasks, the earliest due first. */
export const tasksSchema = z.object({ tasks: z.array(taskSchema), people: z.array(personSchema) });
export type Tasks = z.infer<typeof tasksSchema>;
