import { eq } from 'drizzle-orm';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { auditAccount } from '../audit-account.js';
import { sessions } from '../tables.js';
import type { Exchange } from './exchange-with.js';
import { readSession } from './read-session.js';

export async function signOut(store: Store, exchange: Exchange): Promise<void> {
  const session = await readSession(store, exchange);
  if (session) {
    await acrossTenants(store, 'accounts', async (db) => {
      await auditAccount(db, session.account, 'account.signed_out');
      await db.delete(sessions).where(eq(sessions.id, session.id));
    });
  }
  await exchange.call((options) => exchange.api.signOut(options));
}
