import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import type { Register, RegisterName } from '../../../contract/registers/declaration.js';
import { MAX_ENTRIES } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { tagsOf } from '../../../engine/registers/derive.js';
import { nextReminder, openDuties, pendingDues } from '../../../engine/registers/dues.js';
import type { EntryContent } from '../../../engine/registers/stored-entry.js';
import { ApiError } from '../../platform/api-error.js';
import type { TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { registerEntries, registerLinks, registers } from '../tables.js';
import { ROWS_AT_ONCE, type StoredEntry } from './read-entries.js';

interface Write {
  /** The entries that it changes or deletes, as they were. */
  before?: readonly EntryContent[];
  /** Those that it changes or adds. */
  after?: readonly EntryContent[];
}

function recount(register: Register, counts: Record<string, number>, { before = [], after = [] }: Write) {
  const sums = new Map(Object.entries(counts));
  for (const tag of before.flatMap((entry) => tagsOf(register, entry))) sums.set(tag, (sums.get(tag) ?? 0) - 1);
  for (const tag of after.flatMap((entry) => tagsOf(register, entry))) sums.set(tag, (sums.get(tag) ?? 0) + 1);
  return Object.fromEntries([...sums].filter(([, count]) => count > 0));
}

/** Every write of entries begins here. It reserves numbers for those that are added. */
export async function nextVersion(
  tx: TenantWriter,
  name: RegisterName,
  write: Write,
): Promise<{ version: number; lastNumber: number }> {
  const growth = (write.after?.length ?? 0) - (write.before?.length ?? 0);
  const [added, prunes] = [Math.max(0, growth), growth < 0];
  const version = sql`${registers.version} + 1`;
  const [head] = await tx.db
    .insert(registers)
    .values({
      tenantId: tx.scope.tenantId,
      name,
      lastNumber: added,
      version: 1,
      counts: tx.seal(registers.counts, name, {}),
    })
    .onConflictDoUpdate({
      target: [registers.tenantId, registers.name],
      set: { version, lastNumber: sql`${registers.lastNumber} + ${added}`, ...(prunes && { prunedVersion: version }) },
    })
    .returning();
  if (head?.counts) {
    const counts = recount(REGISTERS[name], tx.unseal(registers.counts, name, head.counts), write);
    await tx.db
      .update(registers)
      .set({ counts: tx.seal(registers.counts, name, counts) })
      .where(eq(registers.name, name));
  }
  return head as typeof registers.$inferSelect;
}

function sealedColumns(tx: TenantWriter, id: string, entry: EntryContent) {
  const { title, nextReview, values, clauses, documentIds, entryIds, acceptance, settled, origin } = entry;
  const body = { title, nextReview, values, clauses, documentIds, entryIds, acceptance, settled, origin };
  return { body: tx.seal(registerEntries.body, id, body), state: entry.state, ownerId: entry.ownerId };
}

async function insertLinks(
  { db, scope: { tenantId } }: TenantWriter,
  entryId: string,
  targets: string[],
): Promise<void> {
  if (targets.length > 0)
    await db.insert(registerLinks).values(targets.map((targetId) => ({ tenantId, entryId, targetId })));
}

export const registerFull = (): ApiError => new ApiError('conflict', { key: 'tooManyEntries', limit: MAX_ENTRIES });

/** Returns their ids. Whoever adds an entry sees that it is due, so only later reminders are sent. */
export async function insertEntries(
  tx: TenantWriter,
  register: Register,
  entries: readonly EntryContent[],
): Promise<string[]> {
  if (entries.length === 0) return [];
  const { tenantId, actor } = tx.scope;
  const { version, lastNumber } = await nextVersion(tx, register.name, { after: entries });
  const held =
    lastNumber > MAX_ENTRIES ? await tx.db.$count(registerEntries, eq(registerEntries.register, register.name)) : 0;
  if (held + entries.length > MAX_ENTRIES) throw registerFull();
  const ids: string[] = [];
  for (let at = 0; at < entries.length; at += ROWS_AT_ONCE) {
    const rows = entries.slice(at, at + ROWS_AT_ONCE).map((entry) => {
      const id = randomUUID();
      const dues = pendingDues(register, entry);
      return {
        tenantId,
        id,
        register: register.name,
        number: lastNumber - entries.length + ids.push(id),
        ...sealedColumns(tx, id, entry),
        dueAt: dues[0] ? new Date(dues[0].at) : null,
        hasOpenDuty: openDuties(register, entry).length > 0,
        remindAt: nextReminder(dues, Date.now()),
        version,
        createdBy: actor.id,
      };
    });
    await tx.db.insert(registerEntries).values(rows);
  }
  for (const [at, { entryIds }] of entries.entries()) await insertLinks(tx, ids[at] as string, entryIds);
  return ids;
}

export async function updateEntry(tx: TenantWriter, before: StoredEntry, after: EntryContent): Promise<void> {
  const { id, register: name, revision, remindAt } = before;
  const dues = pendingDues(REGISTERS[name], after);
  await tx.db
    .update(registerEntries)
    .set({
      ...sealedColumns(tx, id, after),
      dueAt: dues[0] ? new Date(dues[0].at) : null,
      hasOpenDuty: openDuties(REGISTERS[name], after).length > 0,
      // A reminder that the job has yet to send is not lost to an edit.
      remindAt: nextReminder(dues, Math.min(Date.now(), (remindAt?.getTime() ?? Number.POSITIVE_INFINITY) - 1)),
      version: (await nextVersion(tx, name, { before: [before], after: [after] })).version,
      revision: revision + 1,
      changedBy: tx.scope.actor.id,
      changedAt: new Date(),
    })
    .where(eq(registerEntries.id, id));
  if (after.entryIds.join() === before.entryIds.join()) return;
  await tx.db.delete(registerLinks).where(eq(registerLinks.entryId, id));
  await insertLinks(tx, id, after.entryIds);
}
