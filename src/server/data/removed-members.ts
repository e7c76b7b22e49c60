import { eq, max } from 'drizzle-orm';
import type { RemovedMember } from '../../contract/data.js';
import { labelOf } from '../accounts/remembered-people.js';
import { members, rememberedPeople } from '../accounts/tables.js';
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

  const remembered = await db.select().from(rememberedPeople).where(eq(rememberedPeople.id, rememberedPeople.memberId));
  const names = new Map(remembered.map((person) => [person.id, labelOf(person)]));
  // A name outlasts the entry of its removal, once the log has been pruned.
  const dates = new Map<string | null, Date | null>(remembered.map(({ id }) => [id, null]));
  for (const { id, at } of removals) dates.set(id, at);

  const removed: RemovedMember[] = [];
  for (const [id, at] of dates) {
    if (!id || present.has(id)) continue;
    const chats = await db.$count(conversations, eq(conversations.ownerId, id));
    if (names.has(id) || chats > 0 || (await db.$count(heldAnswers, eq(heldAnswers.askerId, id))) > 0) {
      removed.push({ id, name: names.get(id) ?? null, removedAt: at?.toISOString() ?? null, conversations: chats });
    }
  }
  return removed;
}
