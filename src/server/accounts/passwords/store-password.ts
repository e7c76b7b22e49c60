import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull, ne } from 'drizzle-orm';
import type { Queries } from '../../platform/db/run-transaction.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { accountLinks, credentials, sessions } from '../tables.js';

export async function endSessions(db: Queries, accountId: string, keptSessionId?: string): Promise<void> {
  const isOther = keptSessionId ? ne(sessions.id, keptSessionId) : undefined;
  await db.delete(sessions).where(and(eq(sessions.userId, accountId), isOther));
}

export async function cancelResetLinks(db: Queries, accountId: string): Promise<void> {
  await db.delete(accountLinks).where(eq(accountLinks.accountId, accountId));
}

/** Also ends the sessions and reset links that the password before it had opened. */
export async function storePassword(db: Queries, id: string, password: string, keptSessionId?: string): Promise<void> {
  await db
    .insert(credentials)
    .values({ id: randomUUID(), userId: id, providerId: 'credential', accountId: id, password })
    .onConflictDoUpdate({ target: [credentials.providerId, credentials.accountId], set: { password } });
  await endSessions(db, id, keptSessionId);
  await cancelResetLinks(db, id);
}

export async function readPasswordHash(store: Store, accountId: string): Promise<string | undefined> {
  const isPassword = and(eq(credentials.userId, accountId), isNotNull(credentials.password));
  const [found] = await acrossTenants(store, 'accounts', (db) => db.select().from(credentials).where(isPassword));
  return found?.password ?? undefined;
}

export async function hasPassword(store: Store, accountId: string): Promise<boolean> {
  return (await readPasswordHash(store, accountId)) !== undefined;
}
