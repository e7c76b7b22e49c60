import { eq, inArray } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { unansweredQuestions } from './tables.js';

/** Removes every asking in the same words as this one, and says how many there were. */
export async function removeUnanswered({ db }: TenantWriter, id: string): Promise<number> {
  const table = unansweredQuestions;
  const wording = db.select({ key: table.wordingKey }).from(table).where(eq(table.id, id));
  return (await db.delete(table).where(inArray(table.wordingKey, wording)).returning({ id: table.id })).length;
}

/** It is listed again if it is asked again. */
export function dismissUnanswered(store: Store, scope: Scope, { id }: { id: string }): Promise<void> {
  assertCan(scope, 'organization.manageAnswers');
  return changeTenant(store, scope, async (tx) => {
    const count = await removeUnanswered(tx, id);
    if (count === 0) throw notFound('question');
    tx.audit('unanswered_question.deleted', id, { count });
  });
}
