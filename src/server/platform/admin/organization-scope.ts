import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { authorizeSystem, type Scope } from '../access/authorize.js';
import { notFound } from '../api-error.js';
import type { Store } from '../store.js';
import { tenants } from '../tables.js';
import { acrossTenants } from '../tenants/across-tenants.js';

const inputSchema = z.object({ organizationId: z.guid() });

/** The scope of the organisation that the operator named in an administrative command. */
export async function organizationScope(store: Store, input: unknown): Promise<Scope> {
  const id = inputSchema.safeParse(input).data?.organizationId;
  const found =
    id &&
    (await acrossTenants(store, 'operator', (db) =>
      db.$count(tenants, and(eq(tenants.id, id), eq(tenants.kind, 'organization'))),
    ));
  if (!id || !found) throw notFound('organization');
  return authorizeSystem(store, 'operator', id);
}
