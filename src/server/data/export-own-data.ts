import { eq } from 'drizzle-orm';
import { findAccount } from '../accounts/find-account.js';
import { accounts } from '../accounts/tables.js';
import { listMessages } from '../chat/list-messages.js';
import { conversations } from '../chat/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Store } from '../platform/store.js';
import { auditEntries } from '../platform/tables.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';

const EVERY_MESSAGE = { limit: 1_000_000 };

/** What one person has here, as they were shown it; an answer that is held appears as its notice. */
export async function exportOwnData(store: Store, scope: Scope): Promise<object> {
  const { id, kind } = scope.actor;
  await changeTenant(store, scope, async (tx) => tx.audit('data.exported', id));
  const account = kind === 'user' ? await findAccount(store, eq(accounts.id, id)) : undefined;

  return readTenant(store, scope, async (tx) => {
    const chats: object[] = [];
    for (const row of await tx.db
      .select()
      .from(conversations)
      .where(eq(conversations.ownerId, id))
      .orderBy(conversations.createdAt)) {
      const title = tx.unseal(conversations.title, row.id, row.title);
      chats.push({
        id: row.id,
        title,
        createdAt: row.createdAt,
        messages: await listMessages(tx, row.id, EVERY_MESSAGE),
      });
    }
    const { at, action, subject, actor, sequence } = auditEntries;
    const activity = await tx.db
      .select({ at, action, subject })
      .from(auditEntries)
      .where(eq(actor, `${kind}:${id}`))
      .orderBy(sequence);
    return { format: 'clauseway-own-data/1', exportedAt: new Date(), account, conversations: chats, activity };
  });
}
