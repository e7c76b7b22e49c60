import { eq, max } from 'drizzle-orm';
import type { RemovedMember } from '../../contract/data.js';
import { members } from '../accounts/tables.js';
import { conversations } from '../chat/tables.js';
import { heldAnswers } from '../oversight/tables.js';
import { auditEntries } from '../platform/tables.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';

/** Those who have left, and of whom something remains to be erased. */
export async function readRemovedMembers({ db }: TenantReader): Promise<RemovedMember[]> {
  const removals = await db
    .select({ id: auditEntries.subject, at: max(auditEntries.at) })
    .from(auditEntries)
    .where(eq(auditEntries.action, 'account.deleted'))
    .groupBy(auditEntries.subject);
  const present = new Set((await db.select({ id: members.id }).from(members)).map(({ id }) => id));

  const removed: RemovedMember[] = [];
  for (const { id, at } of removals) {
    if (!id || present.has(id)) continue;
    const chats = await db.$count(conversations, eq(conversations.ownerId, id));
    if (chats > 0 || (await db.$count(heldAnswers, eq(heldAnswers.askerId, id))) > 0) {
      removed.push({ id, name: null, removedAt: at?.toISOString() ?? null, conversations: chats });
    }
  }
  return removed;
}
