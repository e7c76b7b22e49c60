import { and, desc, eq, gt } from 'drizzle-orm';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { authorizeSystem } from '../../platform/access/authorize.js';
import { isAmong } from '../../platform/db/is-among.js';
import type { Store } from '../../platform/store.js';
import { tenants } from '../../platform/tables.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { OPENED_AHEAD, type Tending } from '../../platform/tend-memory.js';
import { ROWS_AT_ONCE } from '../entries/read-entries.js';
import { registers } from '../tables.js';
import { forgetIndexes, hasSpareRoom, indexedTenants, indexedVersion, readIndex } from './read-index.js';

const { tenantId, name, version, lastNumber } = registers;

/** Brings the indexes in memory up to date, then builds those of the large registers in use while there is room. */
export async function tendIndexes(store: Store, { opensAhead, signal }: Tending): Promise<void> {
  const held = indexedTenants();
  const { heads, large } = await acrossTenants(store, 'search-indexes', async (db) => ({
    heads: await db.select({ tenantId, name, version }).from(registers).where(isAmong(tenantId, held)),
    large: await db
      .select({ tenantId, name })
      .from(registers)
      .innerJoin(tenants, eq(tenants.id, tenantId))
      .where(and(OPENED_AHEAD.isInUse, gt(lastNumber, ROWS_AT_ONCE)))
      .orderBy(desc(tenants.activeAt))
      .limit(opensAhead ? OPENED_AHEAD.most : 0),
  }));
  const remaining = new Set(heads.map((head) => head.tenantId));
  for (const tenant of held) if (!remaining.has(tenant)) forgetIndexes(tenant);

  async function build(head: (typeof large)[number]): Promise<void> {
    if (signal.aborted) return;
    const scope = await authorizeSystem(store, 'search-indexes', head.tenantId);
    await readTenant(store, scope, (tx) => readIndex(tx, REGISTERS[head.name]));
  }
  for (const head of heads) if ((indexedVersion(head, head.name) ?? head.version) < head.version) await build(head);
  for (const head of large) if (indexedVersion(head, head.name) === undefined && hasSpareRoom()) await build(head);
}
