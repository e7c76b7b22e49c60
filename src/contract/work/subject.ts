import { z } from 'zod';

export const SUBJECT_KINDS = [
  'assessment',
  'document_version',
  'held_answer',
  'management_review',
  'questionnaire',
  'record',
  'register_entry',
  'task',
] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

/** What a task, a record or a notification is about. */
export const subjectSchema = z.object({ kind: z.enum(SUBJECT_KINDS), id: z.uuid() });
export type Subject = z.infer<typeof subjectSchema>;

/** `name` is null where the reader may not see it. */
export const namedSubjectSchema = subjectSchema.extend({ name: z.string().nullable() });
export type NamedSubject = z.infer<typeof namedSubjectSchema>;
