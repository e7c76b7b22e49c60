import { eq } from 'drizzle-orm';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { conversations, type MessageBody, messages } from './tables.js';

export async function readMessage({ db, unseal }: TenantReader, id: string): Promise<MessageBody | undefined> {
  const [row] = await db.select({ body: messages.body }).from(messages).where(eq(messages.id, id));
  return row && unseal(messages.body, id, row.body);
}

/** False if the conversation has been deleted. Its retention starts again, so the asker has time to read the change. */
export async function reviseMessage(
  tx: TenantWriter,
  id: string,
  revise: (body: MessageBody) => MessageBody,
): Promise<boolean> {
  const body = await readMessage(tx, id);
  if (!body) return false;
  const revised = await tx.db
    .update(messages)
    .set({ body: tx.seal(messages.body, id, revise(body)) })
    .where(eq(messages.id, id))
    .returning({ conversationId: messages.conversationId });
  for (const { conversationId } of revised) {
    await tx.db.update(conversations).set({ updatedAt: new Date() }).where(eq(conversations.id, conversationId));
  }
  return true;
}
