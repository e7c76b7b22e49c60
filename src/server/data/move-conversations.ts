import { type Column, eq, getTableColumns, inArray, type Table } from 'drizzle-orm';
import { type AuditedAccount, authorOf } from '../accounts/audit-account.js';
import { conversations, messages, reviews } from '../chat/tables.js';
import { authorizeSystem } from '../platform/access/authorize.js';
import type { Sealed } from '../platform/db/columns.js';
import type { Store } from '../platform/store.js';
import {
  changeTenant,
  readTenant,
  type TenantReader,
  type TenantWriter,
} from '../platform/tenants/tenant-transaction.js';

/** The row as the other tenant must store it: a sealed value opens only under the tenant that it was sealed for. */
function resealed<Row extends { id: string }>(
  table: Table,
  row: Row,
  from: TenantReader['unseal'],
  to: TenantWriter,
): Row {
  const columns = getTableColumns(table);
  const values = Object.entries(row).map(([name, value]) => {
    if (!((value as unknown) instanceof Uint8Array)) return [name, value];
    const column = columns[name] as Column & { _: { data: Sealed<unknown> } };
    return [name, to.seal(column, row.id, from(column, row.id, value as unknown as Sealed<unknown>))];
  });
  return { ...Object.fromEntries(values), tenantId: to.scope.tenantId };
}

/**
 * Gives an account the chats and reviews of a visitor's or personal tenant. Each is copied before it is deleted, so a
 * stop in between loses nothing and the next run finishes it.
 */
export async function moveConversations(store: Store, tenantId: string, account: AuditedAccount): Promise<void> {
  const source = await authorizeSystem(store, 'accounts', tenantId, authorOf(account));
  const all = await readTenant(store, source, async ({ db }) => db.select().from(conversations));
  if (all.length === 0) return;
  const target = await authorizeSystem(store, 'accounts', account.organizationId, authorOf(account));
  for (const conversation of all) {
    const { id } = conversation;
    const { unseal, turns, reports } = await readTenant(store, source, async ({ db, unseal }) => {
      const turns = await db.select().from(messages).where(eq(messages.conversationId, id));
      return {
        unseal,
        turns,
        reports: await db
          .select()
          .from(reviews)
          .where(
            inArray(
              reviews.id,
              turns.map((turn) => turn.id),
            ),
          ),
      };
    });
    await changeTenant(store, target, async (tx) => {
      const owned = { ...resealed(conversations, conversation, unseal, tx), ownerId: account.id };
      await tx.db.insert(conversations).values(owned).onConflictDoNothing();
      for (const turn of turns)
        await tx.db
          .insert(messages)
          .values(resealed(messages, turn, unseal, tx))
          .onConflictDoNothing();
      for (const report of reports)
        await tx.db
          .insert(reviews)
          .values(resealed(reviews, report, unseal, tx))
          .onConflictDoNothing();
      tx.audit('conversation.moved', id);
    });
    await changeTenant(store, source, async (tx) => {
      await tx.db.delete(conversations).where(eq(conversations.id, id));
      tx.audit('conversation.moved', id);
    });
  }
}
