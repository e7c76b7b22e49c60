import { randomUUID } from 'node:crypto';
import { desc, eq, sql } from 'drizzle-orm';
import type { EntryEvent, EventBody } from '../../../contract/registers/replies.js';
import type { People } from '../../accounts/read-people.js';
import type { TenantReader, TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { registerEvents } from '../tables.js';
import type { StoredEntry } from './read-entries.js';

const MOST_READ = 1000;

export async function addEvent(
  tx: TenantWriter,
  entryId: string,
  kind: EntryEvent['kind'],
  body: EventBody = {},
): Promise<void> {
  const id = randomUUID();
  await tx.db.insert(registerEvents).values({
    tenantId: tx.scope.tenantId,
    id,
    entryId,
    position: sql`(SELECT count(*) FROM register_events WHERE entry_id = ${entryId})`,
    kind,
    body: tx.seal(registerEvents.body, id, body),
    actorId: tx.scope.actor.id,
  });
}

export function openEvent(
  { unseal }: TenantReader,
  { named }: People,
  row: typeof registerEvents.$inferSelect,
): EntryEvent {
  const { id, kind, body, actorId, createdAt } = row;
  return { id, kind, by: named(actorId), at: createdAt.toISOString(), ...unseal(registerEvents.body, id, body) };
}

/** Its making is not stored as an event, since the entry itself says who and when. */
export function creationOf({ named }: People, { id, createdBy, createdAt }: StoredEntry): EntryEvent {
  return { id, kind: 'created', by: named(createdBy), at: createdAt.toISOString() };
}

/** Newest first. */
export async function readHistory(tx: TenantReader, people: People, entry: StoredEntry): Promise<EntryEvent[]> {
  const rows = await tx.db
    .select()
    .from(registerEvents)
    .where(eq(registerEvents.entryId, entry.id))
    .orderBy(desc(registerEvents.position))
    .limit(MOST_READ);
  return [...rows.map((row) => openEvent(tx, people, row)), creationOf(people, entry)];
}
