import { eq } from 'drizzle-orm';
import type { Language } from '../../../contract/languages.js';
import type { RegisterName } from '../../../contract/registers/declaration.js';
import { MAX_LINKS } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { EntryDetail } from '../../../contract/registers/replies.js';
import { clauseText } from '../../../engine/knowledge/translations.js';
import { duesOf } from '../../../engine/registers/dues.js';
import { readPeople } from '../../accounts/read-people.js';
import { readDocumentTitles } from '../../library/document-titles.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan, can } from '../../platform/access/can.js';
import type { Platform } from '../../platform/platform.js';
import { isAbout } from '../../platform/subjects/subject-columns.js';
import { readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { readTasks } from '../../tasks/list-tasks.js';
import { tasks } from '../../tasks/tables.js';
import { registerLinks, supplierAgreements } from '../tables.js';
import { readHistory } from './history.js';
import { nameEntry, presentEntry } from './present-entry.js';
import { findEntry, readEntries, type StoredEntry } from './read-entries.js';

export interface EntryAddress {
  register: RegisterName;
  id: string;
  language: Language;
}

/** What has been deleted since it was linked is left out. */
async function readLinks(
  platform: Platform,
  tx: TenantReader,
  entry: StoredEntry,
  language: Language,
): Promise<EntryDetail['links']> {
  const knowledge = await readKnowledge(platform, tx);
  const from = await tx.db.select().from(registerLinks).where(eq(registerLinks.targetId, entry.id)).limit(MAX_LINKS);
  return {
    clauses: entry.clauses.flatMap((key) => {
      const clause = knowledge.clauseAt(key);
      if (!clause) return [];
      const label = `${knowledge.catalogue(clause.framework)?.name} ${clause.id} ${clauseText(clause, language).title}`;
      return { framework: clause.framework, clause: clause.id, label };
    }),
    documents: [...new Map(await readDocumentTitles(tx, entry.documentIds))].map(([id, name]) => ({ id, name })),
    entries: (await readEntries(tx, entry.entryIds)).map(nameEntry),
    from: (
      await readEntries(
        tx,
        from.map(({ entryId }) => entryId),
      )
    ).map(nameEntry),
  };
}

async function readAgreement({ db, unseal }: TenantReader, id: string): Promise<EntryDetail['agreement']> {
  const [row] = await db.select().from(supplierAgreements).where(eq(supplierAgreements.id, id));
  return row && { ...unseal(supplierAgreements.body, id, row.body), at: row.createdAt.toISOString() };
}

export async function readDetail(
  platform: Platform,
  scope: Scope,
  { register: name, id, language }: EntryAddress,
): Promise<EntryDetail> {
  assertCan(scope, 'register.read');
  const register = REGISTERS[name];
  const people = await readPeople(platform, scope);
  return readTenant(platform, scope, async (tx) => {
    const entry = await findEntry(tx, name, id);
    return {
      ...presentEntry(entry, people, language),
      dues: duesOf(register, entry, language),
      links: await readLinks(platform, tx, entry, language),
      tasks: await readTasks(platform, tx, people, isAbout(tasks, { kind: 'register_entry', id })),
      history: await readHistory(tx, people, entry),
      agreement: await readAgreement(tx, entry.id),
      people: people.owners,
      canAccept: Boolean(register.acceptance) && can(scope, 'register.accept', entry),
      canDelete: can(scope, 'register.delete', { ...entry, hasTimeline: register.hasTimeline }),
    };
  });
}
