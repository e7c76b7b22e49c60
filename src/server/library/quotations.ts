import { eq } from 'drizzle-orm';
import { renderFor } from '../../engine/answer/parts.js';
import { translator } from '../../engine/text/translator.js';
import { partsOf } from '../chat/present-message.js';
import { messages } from '../chat/tables.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { libraryDocuments, libraryQuotations } from './tables.js';

async function withdraw(tx: TenantWriter, messageId: string): Promise<void> {
  const ours = eq(messages.id, messageId);
  for (const row of await tx.db.select({ body: messages.body }).from(messages).where(ours)) {
    const body = tx.unseal(messages.body, messageId, row.body);
    const notice = `*${translator(body.shown.language ?? 'en', 'answer')('quotesWithdrawn')}*`;
    const parts = partsOf(body).filter(({ source }) => source !== 'library');
    const shown = { ...body.shown, content: renderFor('asker', [...parts, { text: notice, source: 'catalogue' }]) };
    await tx.db
      .update(messages)
      .set({ body: tx.seal(messages.body, messageId, { ...body, parts, shown }) })
      .where(ours);
  }
}

export async function noteQuotations(tx: TenantWriter, messageId: string, documentIds: string[]): Promise<void> {
  for (const documentId of new Set(documentIds)) {
    // It may have been deleted while the answer was being written.
    if ((await tx.db.$count(libraryDocuments, eq(libraryDocuments.id, documentId))) === 0)
      await withdraw(tx, messageId);
    else await tx.db.insert(libraryQuotations).values({ tenantId: tx.scope.tenantId, documentId, messageId });
  }
}

/** Takes the library's words out of every answer that quotes this document, and says how many there were. */
export async function withdrawQuotations(tx: TenantWriter, documentId: string): Promise<number> {
  const quoting = await tx.db.select().from(libraryQuotations).where(eq(libraryQuotations.documentId, documentId));
  for (const { messageId } of quoting) await withdraw(tx, messageId);
  return quoting.length;
}
