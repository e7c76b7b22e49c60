import type { Language } from '../../../contract/languages.js';
import type { NamedSubject, Subject, SubjectKind } from '../../../contract/work/subject.js';
import { notFound } from '../api-error.js';
import { defineHook, type Listener } from '../hooks.js';
import type { Platform } from '../platform.js';
import type { TenantReader } from '../tenants/tenant-transaction.js';

/** A place inside a subject, such as one clause of an assessment. */
export interface SubjectPart {
  title: string;
  /** How the audit log may name it. */
  audited: string | number;
}

/** What the feature that keeps a kind of subject tells others about it. */
export interface SubjectSource {
  /** Leaves out what is gone, and what the caller may not see. */
  names(platform: Platform, tx: TenantReader, ids: string[]): Promise<Map<string, string>>;
  /** Throws if there is no such part. */
  part?(platform: Platform, tx: TenantReader, id: string, part: string, language: Language): Promise<SubjectPart>;
}

const sources = defineHook<SubjectKind, SubjectSource | undefined>();

/** For a feature's `listeners`. */
export function provideSubject(kind: SubjectKind, source: SubjectSource): Listener {
  return sources.listen(async (wanted) => (wanted === kind ? source : undefined));
}

async function sourceOf(platform: Platform, kind: SubjectKind): Promise<SubjectSource> {
  const source = (await sources.call(platform, kind)).find(Boolean);
  if (!source) throw new Error(`No feature provides subjects of the kind ${kind}.`);
  return source;
}

/** Looks the names up with one query for each kind. */
export async function nameSubjects(
  platform: Platform,
  tx: TenantReader,
  subjects: readonly (Subject | undefined)[],
): Promise<(subject: Subject) => NamedSubject> {
  const given = subjects.filter((subject) => subject !== undefined);
  const names = new Map<SubjectKind, Map<string, string>>();
  for (const kind of new Set(given.map((subject) => subject.kind))) {
    const ids = new Set(given.filter((subject) => subject.kind === kind).map(({ id }) => id));
    names.set(kind, await (await sourceOf(platform, kind)).names(platform, tx, [...ids]));
  }
  return (subject) => ({ ...subject, name: names.get(subject.kind)?.get(subject.id) ?? null });
}

export async function findPart(
  platform: Platform,
  tx: TenantReader,
  { kind, id }: Subject,
  part: string,
  language: Language,
): Promise<SubjectPart> {
  const found = await (await sourceOf(platform, kind)).part?.(platform, tx, id, part, language);
  if (!found) throw notFound('clause');
  return found;
}
