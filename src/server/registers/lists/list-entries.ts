import { sql } from 'drizzle-orm';
import type { Language } from '../../../contract/languages.js';
import { REGISTER_NAMES, type Register, type RegisterName } from '../../../contract/registers/declaration.js';
import type { PageQuery } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { EntryName, EntryPage, Registers } from '../../../contract/registers/replies.js';
import { isOpen, setsDeadlines, usualValues } from '../../../engine/registers/stored-entry.js';
import { readPeople } from '../../accounts/read-people.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { notFound } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readProfile } from '../../rules/read-profile.js';
import { nameEntry, presentEntry } from '../entries/present-entry.js';
import { readEntries } from '../entries/read-entries.js';
import { registerEntries } from '../tables.js';
import { hasIndex, prepareIndex, readIndex } from './read-index.js';
import { readPlainPage, type StoredPage } from './read-plain-page.js';

async function readIndexedPage(tx: TenantReader, register: Register, query: PageQuery): Promise<StoredPage> {
  const index = await readIndex(tx, register);
  const found = index.find(query);
  const ids = found.slice(query.offset, query.offset + query.limit).map(({ id }) => id);
  return { entries: await readEntries(tx, ids), total: found.length, counts: index.counts() };
}

export async function listEntries(
  platform: Platform,
  scope: Scope,
  { register: name, language, ...query }: PageQuery & { register: RegisterName; language: Language },
): Promise<EntryPage> {
  assertCan(scope, 'register.read');
  const register = REGISTERS[name];
  const people = await readPeople(platform, scope);
  const plain = hasIndex(scope, name)
    ? undefined
    : await readTenant(platform, scope, (tx) => readPlainPage(tx, register, query));
  if (plain) prepareIndex(platform, scope, register);
  const page = plain ?? (await readTenant(platform, scope, (tx) => readIndexedPage(tx, register, query)));
  return {
    ...page,
    entries: page.entries.map((entry) => presentEntry(entry, people, language)),
    people: people.owners,
  };
}

/** From the open columns alone, so that a count never loads an index. */
export async function listRegisters(platform: Platform, scope: Scope): Promise<Registers> {
  assertCan(scope, 'register.read');
  const { register, state, dueAt } = registerEntries;
  const counts = { all: sql<number>`count(*)::int`, late: sql<number>`count(*) FILTER (WHERE ${dueAt} < now())::int` };
  const { groups, profile } = await readTenant(platform, scope, async (tx) => ({
    groups: await tx.db
      .select({ register, state, ...counts })
      .from(registerEntries)
      .groupBy(register, state),
    profile: await readProfile(tx),
  }));
  return {
    laws: platform.engine.knowledge.catalogues
      .filter(({ id }) => setsDeadlines(id))
      .map(({ id, name }) => ({ id, name })),
    usualValues: usualValues(profile),
    people: (await readPeople(platform, scope)).owners,
    registers: REGISTER_NAMES.map((name) => {
      const sum = (count: (group: (typeof groups)[number]) => number) =>
        groups.reduce((total, group) => total + (group.register === name ? count(group) : 0), 0);
      const open = sum((group) => (isOpen(REGISTERS[name], group) ? group.all : 0));
      return { name, total: sum(({ all }) => all), open, overdue: sum(({ late }) => late) };
    }),
  };
}

/** For a link that knows only the id. */
export async function locateEntry(platform: Platform, scope: Scope, { id }: { id: string }): Promise<EntryName> {
  assertCan(scope, 'register.read');
  const [entry] = await readTenant(platform, scope, (tx) => readEntries(tx, [id]));
  if (!entry) throw notFound('entry');
  return nameEntry(entry);
}
