import { lte } from 'drizzle-orm';
import type { Scope } from '../platform/access/authorize.js';
import { setRole } from '../platform/db/roles.js';
import type { Store } from '../platform/store.js';
import { auditEntries } from '../platform/tables.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { readChain } from './read-chain.js';
import { signChain } from './sign-chain.js';
import { verifyChain } from './verify-chain.js';

/** Removes entries up to the last checkpoint signed before `before`. A broken chain is evidence, and is left alone. */
export async function pruneChain(store: Store, scope: Scope, before: Date): Promise<void> {
  const { checkpoints } = await readChain(store, scope);
  const upTo = Math.max(0, ...checkpoints.filter(({ signedAt }) => signedAt < before).map(({ sequence }) => sequence));
  if (upTo === 0 || (await verifyChain(store, scope)).fault) return;

  await changeTenant(store, scope, async (tx) => {
    const count = await tx.db.$count(auditEntries, lte(auditEntries.sequence, upTo));
    if (count === 0) return;
    await tx.connection.script(setRole(store.database, 'maintenance'));
    await tx.db.delete(auditEntries).where(lte(auditEntries.sequence, upTo));
    await tx.connection.script(setRole(store.database, 'app'));
    tx.audit('audit.pruned', null, { upTo, count });
  });
  await signChain(store, scope);
}
