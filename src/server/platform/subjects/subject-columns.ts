import { type Column, type SQL, sql } from 'drizzle-orm';
import { text, uuid } from 'drizzle-orm/pg-core';
import { SUBJECT_KINDS, type Subject, type SubjectKind } from '../../../contract/work/subject.js';

/** For a table whose rows are about something else. Such a row is deleted with its subject. */
export const subjectColumns = () => ({
  subjectKind: text('subject_kind', { enum: SUBJECT_KINDS }),
  subjectId: uuid('subject_id'),
});

interface SubjectValues {
  subjectKind: SubjectKind | null;
  subjectId: string | null;
}

export function subjectValues(subject: Subject | undefined): SubjectValues {
  return { subjectKind: subject?.kind ?? null, subjectId: subject?.id ?? null };
}

export function subjectOf({ subjectKind: kind, subjectId: id }: SubjectValues): Subject | undefined {
  return kind && id ? { kind, id } : undefined;
}

export function isAbout(table: Record<keyof SubjectValues, Column>, { kind, id }: Subject): SQL {
  return sql`(${table.subjectKind} = ${kind} AND ${table.subjectId} = ${id})`;
}
