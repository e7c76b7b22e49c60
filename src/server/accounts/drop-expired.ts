import { lt } from 'drizzle-orm';
import type { Store } from '../platform/store.js';
import { acrossTenants } from '../platform/tenants/across-tenants.js';
import { accountLinks, invitations, sessions, verifications } from './tables.js';

export function dropExpired(store: Store): Promise<void> {
  return acrossTenants(store, 'accounts', async (db) => {
    for (const table of [accountLinks, invitations, sessions, verifications]) {
      await db.delete(table).where(lt(table.expiresAt, new Date()));
    }
  });
}
