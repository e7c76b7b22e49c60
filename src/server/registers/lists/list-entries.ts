import { sql } from 'drizzle-orm';
import type { Language } from '../../../contract/languages.js';
import { REGISTER_NAMES, type RegisterName } from '../../../contract/registers/declaration.js';
import type { PageQuery } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { EntryName, EntryPage, Registers } from '../../../contract/registers/replies.js';
import { isOpen, setsDeadlines, usualValues } from '../../../engine/registers/stored-entry.js';
import { readPeople } from '../../accounts/read-people.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { notFound } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { readProfile } from '../../rules/read-profile.js';
import { nameEntry, presentEntry } from '../entries/present-entry.js';
import { readEntries } from '../entries/read-entries.js';
import { registerEntries } from '../tables.js';
import { readIndex } from './read-index.js';

export async function listEntries(
  platform: Platform,
  scope: Scope,
  { register, language, offset, limit, ...view }: PageQuery & { register: RegisterName; language: Language },
): Promise<EntryPage> {
  assertCan(scope, 'register.read');
  const people = await readPeople(platform, scope);
  return readTenant(platform, scope, async (tx) => {
    const index = await readIndex(tx, REGISTERS[register]);
    const found = index.find(view);
    const page = await readEntries(
      tx,
      found.slice(offset, offset + limit).map(({ id }) => id),
    );
    const entries = page.map((entry) => presentEntry(entry, people, language));
    return { entries, total: found.length, counts: index.counts(), people: people.owners };
  });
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
