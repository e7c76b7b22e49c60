import { eq } from 'drizzle-orm';
import { READER_LINK_DAYS } from '../../../contract/documents/acknowledgements.js';
import { invalidLink } from '../../accounts/links/link-token.js';
import { authorizeSystem, type Scope } from '../../platform/access/authorize.js';
import { readToken, signToken } from '../../platform/keys/signed-token.js';
import { publicLink } from '../../platform/mail/public-link.js';
import type { Store } from '../../platform/store.js';
import { acrossTenants } from '../../platform/tenants/across-tenants.js';
import { acknowledgements } from '../tables.js';

const PURPOSE = 'acknowledgement';

export const nextExpiry = (): Date => new Date(Date.now() + READER_LINK_DAYS * 86_400_000);

/** Always the same for one person and version, so that a reminder does not end the first mail's link. */
export function readerLink({ settings, keys }: Store, id: string, port?: number): string {
  return publicLink(settings, `/acknowledge?token=${signToken(keys, PURPOSE, [id])}`, port);
}

/** The row that a link names, and a scope for its organisation. */
export async function followLink(store: Store, token: string): Promise<{ id: string; scope: Scope }> {
  const [id] = readToken(store.keys, PURPOSE, token);
  if (!id) throw invalidLink();
  const { tenantId, expiresAt } = acknowledgements;
  const [row] = await acrossTenants(store, 'acknowledgements', (db) =>
    db.select({ tenantId, expiresAt }).from(acknowledgements).where(eq(acknowledgements.id, id)),
  );
  if (!row || row.expiresAt < new Date()) throw invalidLink();
  return { id, scope: await authorizeSystem(store, 'acknowledgements', row.tenantId) };
}
