import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { EntryPeople } from '../../contract/audit.js';
import { namePeople } from '../accounts/remembered-people.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { type AuditEntry, auditEntries } from '../platform/tables.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { creditedActor } from './credited-actor.js';

const ABOUT_A_PERSON = /^(account|member|invitation|data)\./;
const ABOUT_A_HOLD = /^(hold\.|answer\.(un)?saved)/;
/** Only these details are looked up, so that an id which a user typed never fetches a stranger's name. */
const PERSON_DETAIL = /^(\w*(owner|reviewer|expert|asker|member)Id|by|linkHeldBy)(\.from|\.to)?$/i;

export const isId = (value: unknown): value is string => z.regexes.guid.test(String(value));
const idOf = (actor: string): string => actor.slice(actor.indexOf(':') + 1);

/** From the log itself, which outlasts a held answer's conversation. */
async function askersOf(store: Store, scope: Scope, entries: AuditEntry[]): Promise<Map<string | null, string>> {
  const { subject, actor, action } = auditEntries;
  const holds = entries.flatMap((entry) => (ABOUT_A_HOLD.test(entry.action) && entry.subject) || []);
  if (holds.length === 0) return new Map();
  const rows = await readTenant(store, scope, async ({ db }) =>
    db
      .select({ subject, actor })
      .from(auditEntries)
      .where(and(inArray(subject, holds), eq(action, 'answer.held'))),
  );
  return new Map(rows.map((row) => [row.subject, idOf(row.actor)]));
}

/** Says of each entry who did it, and to whom. */
export async function withPeople(
  store: Store,
  scope: Scope,
  entries: AuditEntry[],
): Promise<(AuditEntry & EntryPeople)[]> {
  const askers = await askersOf(store, scope, entries);
  const found = entries.map((entry) => {
    const by = creditedActor(entry);
    const to = ABOUT_A_PERSON.test(entry.action) ? entry.subject : (askers.get(entry.subject) ?? null);
    const mentioned = Object.entries(entry.details).flatMap(([name, value]) =>
      PERSON_DETAIL.test(name) ? [value] : [],
    );
    return { entry, by, to, ids: [/^(user|api-key):/.test(by) && idOf(by), to, ...mentioned].filter(isId) };
  });
  const known = await namePeople(store, [...new Set(found.flatMap(({ ids }) => ids))]);
  return found.map(({ entry, by, to, ids }) => {
    const names: EntryPeople['names'] = {};
    for (const id of ids) {
      const name = known.get(id);
      if (name) names[id] = name;
    }
    return { ...entry, by, to, names };
  });
}
