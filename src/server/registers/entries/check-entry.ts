import type { Language } from '../../../contract/languages.js';
import type { Register } from '../../../contract/registers/declaration.js';
import { missingOf } from '../../../engine/registers/derive.js';
import { legalDues } from '../../../engine/registers/legal-dues.js';
import { type EntryContent, isOpen } from '../../../engine/registers/stored-entry.js';
import { termsIn } from '../../../engine/registers/terms.js';
import { readDocumentTitles } from '../../library/document-titles.js';
import { ApiError } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { readEntries } from './read-entries.js';

/** Leaves room for clocks that differ. */
const AHEAD_MILLISECONDS = 10 * 60_000;

export function refuseFuture(moment: string | undefined): void {
  if (moment && Date.parse(moment) > Date.now() + AHEAD_MILLISECONDS)
    throw new ApiError('invalid_request', 'timeInFuture');
}

export function refuseMissing(fields: readonly string[], entryName: string, language: Language): void {
  const names = new Intl.ListFormat(language).format(fields.map((name) => termsIn(language)(`fields.${name}`)));
  if (fields.length > 0)
    throw new ApiError('invalid_request', { key: 'entryIncomplete', entry: entryName, fields: names });
}

/** A link to something that has been deleted since is dropped; a new one must lead somewhere. */
function keepKnown(before: readonly string[], after: string[], isKnown: (key: string) => boolean): string[] {
  const unknown = after.find((key) => !isKnown(key) && !before.includes(key));
  if (unknown) throw new ApiError('invalid_request', { key: 'unknownLink', target: unknown });
  return after.filter(isKnown);
}

/** Refuses what a change would break, and returns the entry to store. What an import left lacking may stay so. */
export async function checkEntry(
  platform: Platform,
  tx: TenantReader,
  { register, language }: { register: Register; language: Language },
  before: EntryContent & { id?: string },
  after: EntryContent,
): Promise<EntryContent> {
  const lacked = before.state === after.state ? missingOf(register, before) : [];
  refuseMissing(
    missingOf(register, after).filter((name) => !lacked.includes(name)),
    after.title,
    language,
  );
  const isClosing = register.hasTimeline && isOpen(register, before) && !isOpen(register, after);
  if (isClosing && legalDues(register, after, language).some(({ settled }) => !settled))
    throw new ApiError('conflict', { key: 'openDeadlines', title: after.title });

  const knowledge = await readKnowledge(platform, tx);
  for (const [name, { kind }] of Object.entries(register.fields)) {
    const [from = [], to] = [before.values[name], after.values[name]];
    if (kind === 'moment' && to !== from) refuseFuture(to as string | undefined);
    if (kind === 'frameworks' && to)
      keepKnown(from as string[], to as string[], (id) => Boolean(knowledge.catalogue(id)));
  }
  const documents = new Map(await readDocumentTitles(tx, after.documentIds));
  const entries = new Set((await readEntries(tx, after.entryIds)).map(({ id }) => id));
  return {
    ...after,
    clauses: keepKnown(before.clauses, after.clauses, (key) => Boolean(knowledge.clauseAt(key))),
    documentIds: keepKnown(before.documentIds, after.documentIds, (id) => documents.has(id)),
    entryIds: keepKnown(before.entryIds, after.entryIds, (id) => entries.has(id) && id !== before.id),
  };
}
